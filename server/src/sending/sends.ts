import type { ClaimedDelivery } from '../ledger/claim.ts';
import type { Verdict } from '../ledger/record.ts';
import type { Services } from '../platform/services.ts';
import { Signal } from '../platform/signal.ts';
import { attempt } from './attempt.ts';
import { conclude } from './conclude.ts';
import type { Blamer, Try } from './lanes/blame.ts';
import type { LaneOpener } from './lanes/open.ts';
import type { Slot } from './lanes/slots.ts';
import type { Leases } from './leases.ts';
import { GATHER_MS, type Recorder } from './recorder.ts';
import type { Renderings } from './renderings.ts';
import { DEFAULT_SCHEDULE, judge } from './retry.ts';
import { Throughput } from './throughput.ts';

/** A claim takes no more than will leave in this time. */
const CLAIM_WINDOW_MS = 100;

/** What the drains of one worker share. */
export interface WorkerParts {
  services: Services;
  lanes: LaneOpener;
  blamer: Blamer;
  leases: Leases;
  recorder: Recorder;
  renderings: Renderings;
  stopping: AbortSignal;
}

/** The sends that one drain has under way, each from its attempt until its verdict is in the ledger. */
export class Sends {
  /** Raised when there may be more to claim. */
  readonly changed = new Signal();
  readonly throughput = new Throughput(CLAIM_WINDOW_MS);
  private readonly underWay = new Set<Promise<void>>();

  constructor(
    private readonly parts: WorkerParts,
    private readonly onLaneChange: () => void,
  ) {}

  get isIdle(): boolean {
    return this.underWay.size === 0;
  }

  async recorded(): Promise<void> {
    await Promise.all(this.underWay);
  }

  /** Resolves, once the delivery is recorded, to whether it got as far as the provider. */
  start(one: Try, slot: Slot): Promise<boolean> {
    const reached = this.deliver(one, slot);
    const ended: Promise<void> = reached.then(() => {
      slot.release();
      this.parts.leases.forget(one.delivery);
      this.underWay.delete(ended);
      this.changed.raise();
    });
    this.underWay.add(ended);
    return reached;
  }

  private async deliver(one: Try, slot: Slot): Promise<boolean> {
    const { services, renderings, blamer, recorder } = this.parts;
    const result = await attempt(services, renderings, one).catch((error: Error) =>
      this.interrupted(one.delivery, error),
    );
    this.throughput.count();

    let verdict: Verdict;
    const reached = 'sending' in result;
    if (reached) {
      // Testing a dead address holds up nobody. Any other failure keeps its slot until the lane has heeded it.
      if (result.outcome.kind === 'gone') slot.answered();
      const conclusion = await conclude(services, blamer, one, result);
      if (conclusion.laneChanged) this.onLaneChange();
      verdict = conclusion.verdict;
    } else verdict = result;

    slot.answered();
    const expected = (this.throughput.perWindow * GATHER_MS) / CLAIM_WINDOW_MS;
    await recorder.record(one.delivery, verdict, Math.min(one.provider.slots.groupSize, expected));
    return reached;
  }

  /** An error of our own is retried too, so that a lasting one ends the delivery instead of blocking its thread. */
  private interrupted(delivery: ClaimedDelivery, { message }: Error): Verdict {
    this.parts.services.log.error({ deliveryId: delivery.id, cause: message }, 'delivery_interrupted');
    const detail = "The message could not be prepared. The worker's log says why.";
    return judge(delivery, { kind: 'retry', detail }, 'recipient', { schedule: DEFAULT_SCHEDULE });
  }
}
