import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

const STOP_WITHIN_MS = 25_000;
/** npm repeats a Ctrl-C that the terminal has already sent, so only a later one means impatience. */
const ECHO_MS = 1000;

/** The parts that a process has started, and the signals that ask it to stop them. */
export class Lifetime {
  private readonly stops: (() => Promise<unknown>)[] = [];
  private readonly asked = new AbortController();
  private readonly insisted = new AbortController();
  readonly stopRequested = once(this.asked.signal, 'abort');

  constructor(private readonly log: Logger) {
    let askedAt = Infinity;
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      process.on(signal, () => {
        askedAt = Math.min(askedAt, Date.now());
        (Date.now() - askedAt > ECHO_MS ? this.insisted : this.asked).abort();
      });
    }
  }

  get stopping(): boolean {
    return this.asked.signal.aborted;
  }

  onStop(stop: () => Promise<unknown>): void {
    this.stops.push(stop);
  }

  /** Stops the parts, last started first. Giving up on them is as safe as a crash: the ledger has it all. */
  async stop(): Promise<void> {
    const patience = sleep(STOP_WITHIN_MS, false, { signal: this.insisted.signal }).catch(() => false);
    if (!(await Promise.race([this.stopParts(), patience]))) this.log.warn('stop_forced');
  }

  private async stopParts(): Promise<true> {
    for (const stop of this.stops.toReversed()) {
      await stop().catch((error: Error) => this.log.error({ cause: error.message }, 'stop_failed'));
    }
    return true;
  }
}
