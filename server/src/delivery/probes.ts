// Single deliveries that test whether a provider works again.
import { isShared } from './lanes/account.ts';
import { expireWaiting, takeProbe } from './lanes/lanes.ts';
import type { OpenLane, Provider } from './lanes/open.ts';
import type { Queue, QueueEnd } from './ledger/claim.ts';
import { scheduleMs } from './retry.ts';
import type { Sends, WorkerParts } from './sends.ts';

export class Probes {
  constructor(
    private readonly parts: WorkerParts,
    private readonly sends: Sends,
  ) {}

  /** Tries each provider of a paused lane, if it is time. Returns whether it did. */
  async ofPausedLane(lane: OpenLane): Promise<boolean> {
    const { services } = this.parts;
    if (!(await takeProbe(services, lane.id))) return false;

    // The newest is the best control: neither the event nor the recipients that paused the lane need be its own.
    const ends: QueueEnd[] = isShared(lane.behind) ? ['newestUntried', 'oldest'] : ['oldest'];
    const queues = [true, false].map((urgent) => ({ laneId: lane.id, urgent }));
    const reached = await Promise.all(
      lane.providers.flatMap((provider) => ends.map((end) => this.send(lane, provider, queues, end))),
    );
    if (!reached.includes(true)) return false;
    // Only now, or a destination with a short schedule would lose every message untried.
    await expireWaiting(services, lane.id, scheduleMs(lane.retrySchedule));
    return true;
  }

  /** Gives the first provider one delivery while the second is in use, if it is time. */
  async ofFirstProvider(lane: OpenLane, queue: Queue): Promise<void> {
    if (!(await takeProbe(this.parts.services, lane.id))) return;
    const [delivery] = await this.parts.leases.take(queue, 1);
    const provider = lane.providers[0]!;
    // The second goes on meanwhile, since the first may take long not to answer.
    if (delivery)
      void this.sends.start({ lane, provider, delivery, isProbe: true }, await provider.slots.acquire(true));
  }

  /** Goes on until a delivery reaches the provider, since one that is skipped shows nothing. */
  private async send(lane: OpenLane, provider: Provider, queues: Queue[], end: QueueEnd): Promise<boolean> {
    const { leases, stopping } = this.parts;
    for (const queue of queues) {
      while (!stopping.aborted) {
        const [delivery] = await leases.take(queue, 1, end);
        if (!delivery) break;
        const slot = await provider.slots.acquire(true);
        if (await this.sends.start({ lane, provider, delivery, isProbe: true }, slot)) return true;
      }
    }
    return false;
  }
}
