// Single deliveries that test whether a provider works again.
import type { Queue, QueueEnd } from '../ledger/claim.ts';
import { expireWaiting, takeProbe } from '../ledger/lanes.ts';
import { isShared } from './lanes/account.ts';
import type { OpenLane, Provider } from './lanes/open.ts';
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

    const reached = await Promise.all(lane.providers.map((provider) => this.probe(lane, provider)));
    if (!reached.includes(true)) return false;
    // With few deliveries waiting, one provider's probes may have held them all.
    for (const provider of lane.providers.filter((_each, index) => !reached[index]))
      await this.probe(lane, provider);
    // Only now, or a destination with a short schedule would lose every message untried.
    await expireWaiting(services, lane.id, scheduleMs(lane.retrySchedule));
    return true;
  }

  /** Gives the first provider one delivery while the second is in use, if it is time. */
  async ofFirstProvider(lane: OpenLane, queue: Queue): Promise<void> {
    if (!(await takeProbe(this.parts.services, lane.id))) return;
    const [delivery] = await this.parts.leases.take(this.sends, queue, 1);
    const provider = lane.providers[0]!;
    // The second goes on meanwhile, since the first may take long not to answer.
    if (delivery)
      void this.sends.start({ lane, provider, delivery, isProbe: true }, await provider.slots.acquire(true));
  }

  /** Returns whether a delivery reached the provider. */
  private async probe(lane: OpenLane, provider: Provider): Promise<boolean> {
    // Neither the event nor the recipients that paused a shared lane need be those of its newest deliveries.
    const tryNewest = async (): Promise<boolean> =>
      (await this.send(lane, provider, 'control')) || this.send(lane, provider, 'newestUntried');
    const reached = await Promise.all([
      isShared(lane.kind) && tryNewest(),
      this.send(lane, provider, 'oldest'),
    ]);
    return reached.includes(true);
  }

  /** Goes on until a delivery reaches the provider, since one that is skipped shows nothing. */
  private async send(lane: OpenLane, provider: Provider, end: QueueEnd): Promise<boolean> {
    const { leases, stopping } = this.parts;
    for (const urgent of [true, false]) {
      while (!stopping.aborted) {
        const [delivery] = await leases.take(this.sends, { laneId: lane.id, urgent }, 1, end);
        if (!delivery) break;
        const slot = await provider.slots.acquire(true);
        if (await this.sends.start({ lane, provider, delivery, isProbe: true }, slot)) return true;
      }
    }
    return false;
  }
}
