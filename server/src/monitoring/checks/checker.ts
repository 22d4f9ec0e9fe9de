import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Monitor, Probe } from '../../generated/prisma/client.ts';
import { oncePer } from '../../platform/once-per.ts';
import type { Services } from '../../platform/services.ts';
import { lookForPing } from './heartbeats/missed.ts';
import { observe } from './observe.ts';
import { Recorder } from './recorder.ts';
import { openCheck } from './settings.ts';

/** A rarer check is put off for good only once it is made. So a worker that stops does not cost it a whole round. */
export const LONGEST_CLAIM_SECONDS = 90;

/** A check that this worker has taken. `dueAt` is the time for which it was taken. */
export type Claimed = Omit<Probe, 'pingHash' | 'pingedAt'> &
  Pick<Monitor, 'projectId' | 'failsWhen'> & { dueAt: Date };

/** Makes a worker's checks, all at once. While one waits for its target, it holds a socket and nothing else. */
class Checker {
  private readonly running = new Set<Promise<void>>();
  private readonly stopping = new AbortController();
  private readonly recorder: Recorder;

  constructor(private readonly services: Services) {
    this.recorder = new Recorder(services);
    setMaxListeners(0, this.stopping.signal);
  }

  start(probe: Claimed): void {
    const run: Promise<void> = this.make(probe)
      .catch((error: Error) =>
        this.services.log.error({ monitor: probe.monitorId, cause: error.message }, 'check_failed'),
      )
      .finally(() => this.running.delete(run));
    this.running.add(run);
  }

  /** Waits until every check that was started is made and recorded. */
  async settled(): Promise<void> {
    await Promise.all(this.running);
    await this.recorder.drain();
  }

  /** Cuts the checks under way short, which makes them no data. */
  stop(): Promise<void> {
    this.stopping.abort();
    return this.settled();
  }

  private async make(probe: Claimed): Promise<void> {
    const { services, recorder } = this;
    const { monitorId, revision, everySeconds } = probe;
    const { signal } = this.stopping;
    const earlyMs = +probe.dueAt - +services.clock.now();
    if (earlyMs > 0) await sleep(earlyMs, null, { signal }).catch(() => undefined);
    if (signal.aborted) return;
    if (probe.kind === 'heartbeat') return lookForPing(services, probe);

    if (-earlyMs >= everySeconds * 1000) {
      const message = 'Belfry could make no checks from this time until the next result.';
      recorder.add({ probe, result: { at: probe.dueAt, outcome: 'NO_DATA', message } });
    }
    const at = services.clock.now();
    const seen = await observe(services, openCheck(services, probe), probe.failsWhen, signal);
    recorder.add({ probe, result: { ...seen, at } });
    if (everySeconds > LONGEST_CLAIM_SECONDS && !signal.aborted) {
      const dueAt = new Date(+at + everySeconds * 1000);
      await services.db.probe.updateMany({ where: { monitorId, revision }, data: { dueAt } });
    }
  }
}

export const checkerOf = oncePer((services: Services) => new Checker(services));
