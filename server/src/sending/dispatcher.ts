import { setMaxListeners } from 'node:events';
import { JournalFollower } from '../audience/opt-outs/follower.ts';
import { RollCall } from '../audience/opt-outs/roll-call.ts';
import { dueQueues, type Queue } from '../ledger/claim.ts';
import { LEASE_MS } from '../ledger/claim-sql.ts';
import { requeueDoubted } from '../ledger/requeue.ts';
import { topics } from '../ledger/topics.ts';
import type { WorkerPlace } from '../platform/job-runner.ts';
import { repeat } from '../platform/repeat.ts';
import type { Services } from '../platform/services.ts';
import { Drain } from './drain.ts';
import { Blamer } from './lanes/blame.ts';
import { LaneOpener } from './lanes/open.ts';
import { Leases } from './leases.ts';
import { Recorder } from './recorder.ts';
import { Renderings } from './renderings.ts';
import type { WorkerParts } from './sends.ts';

/** New work is announced. Polling finds retries and leases that have run out. */
const POLL_MS = 500;
const REQUEUE_MS = 5000;
const STOP_PATIENCE_MS = 25_000;

/** Keeps a Drain running for every queue that has due deliveries. Every worker drains every lane. */
export function startDispatcher(
  services: Services,
  place: () => Promise<WorkerPlace>,
): { stop(): Promise<void> } {
  const { pool, log, live, databaseWatch } = services;
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const journal = new JournalFollower(services);
  const rollCall = new RollCall(services);
  async function knowsAllOptOuts({ urgent }: Queue): Promise<boolean> {
    if (databaseWatch.isAway || !(await rollCall.isOver())) return false;
    if (!urgent && (await rollCall.holdsSubscribers())) return false;
    await journal.catchUp();
    return true;
  }
  const parts: WorkerParts = {
    services,
    lanes: new LaneOpener(services, place),
    blamer: new Blamer(pool),
    leases: new Leases(services, knowsAllOptOuts),
    recorder: new Recorder(services),
    renderings: new Renderings(services),
    stopping: stopping.signal,
  };
  const running = new Map<string, { drain: Drain; ended: Promise<unknown> }>();

  function drain(queue: Queue): void {
    const key = `${queue.laneId} ${queue.urgent}`;
    const existing = running.get(key);
    if (existing) return existing.drain.wake();

    const started = new Drain(parts, queue);
    const ended = started
      .run()
      .catch((error: Error) => log.error({ ...queue, cause: error.message }, 'drain_failed'))
      .finally(() => running.delete(key));
    running.set(key, { drain: started, ended });
  }

  const polling = repeat('dispatch', log, POLL_MS, async () => {
    const due = await dueQueues(pool);
    // Also with nothing due, so that the wait for a machine that is gone is over before anything is.
    if (await rollCall.isOver()) due.forEach(drain);
  });
  const renewing = repeat('lease_renewal', log, LEASE_MS / 4, () => parts.leases.renew());
  const requeuing = repeat('requeue', log, REQUEUE_MS, () => requeueDoubted(services));
  const listeners = [topics.urgentDue, topics.crowdDue].map((topic) => live.listen(topic, polling.hurry));

  return {
    /** Starts nothing new, and waits for what is under way to be recorded, so that nothing is repeated. */
    async stop(): Promise<void> {
      stopping.abort();
      for (const stopListening of listeners) stopListening();
      await Promise.all([polling.stop(), requeuing.stop()]);
      const impatience = setTimeout(() => {
        parts.recorder.abandon();
        parts.lanes.close();
      }, STOP_PATIENCE_MS);
      await Promise.all([...running.values()].map(({ ended }) => ended));
      clearTimeout(impatience);
      await renewing.stop();
      parts.lanes.close();
    },
  };
}
