import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../platform/services.ts';
import { Signal } from '../platform/signal.ts';
import { type Attempt, attempt, withoutSending } from './attempt.ts';
import type { LaneHealth } from './lanes/health.ts';
import { expireWaiting, takeProbe } from './lanes/lanes.ts';
import type { LaneOpener, OpenLane } from './lanes/open.ts';
import { batchSize, reserve } from './lanes/rate-limit.ts';
import type { Slot } from './lanes/slots.ts';
import type { Leases } from './leases.ts';
import type { ClaimedDelivery, Queue } from './ledger/claim.ts';
import { Pace } from './pace.ts';
import { GATHER_MS, type Recorder } from './recorder.ts';
import type { Renderings } from './renderings.ts';
import { DEFAULT_SCHEDULE, isLaneFailure, judge, scheduleMs } from './retry.ts';

const SETTINGS_FRESH_MS = 1000;
/** Consent is read with the claim. A delivery that has waited longer than this since is claimed again. */
const CONSENT_FRESH_MS = 500;
/** A rate-limited drain wakes this much early, so that claiming takes none of the allowance. */
const CLAIM_AHEAD_MS = 50;

/** What the drains of one worker share. */
export interface Workshop {
  services: Services;
  lanes: LaneOpener;
  leases: Leases;
  recorder: Recorder;
  renderings: Renderings;
  stopping: AbortSignal;
}

interface Batch {
  deliveries: ClaimedDelivery[];
  readAt: number;
}

/** Sends one queue's due deliveries until there are none left, or its lane pauses. */
export class Drain {
  /** Raised when there may be more to claim. */
  readonly changed = new Signal();
  private readonly underWay = new Set<Promise<void>>();
  private readonly pace = new Pace();
  private opened?: { lane: OpenLane; at: number };
  private prefetched?: Promise<Batch>;

  constructor(
    private readonly workshop: Workshop,
    private readonly queue: Queue,
    private readonly health: LaneHealth,
  ) {}

  /** Ends once every send that it started is recorded. */
  async run(): Promise<void> {
    try {
      while (!this.workshop.stopping.aborted) {
        const lane = await this.lane();
        const wasIdle = this.underWay.size === 0;
        if (lane.paused ? await this.probe(lane) : await this.sendBatch(lane)) continue;
        if (wasIdle) break;
        // A send that ends may unblock its thread's next message.
        await this.changed.wait(SETTINGS_FRESH_MS);
      }
    } finally {
      await this.dropPrefetched();
      await Promise.all(this.underWay);
    }
  }

  private async lane(): Promise<OpenLane> {
    if (!this.opened || performance.now() - this.opened.at > SETTINGS_FRESH_MS) {
      this.opened = { lane: await this.workshop.lanes.open(this.queue.laneId), at: performance.now() };
    }
    return this.opened.lane;
  }

  /** Returns whether there was anything to claim. */
  private async sendBatch(lane: OpenLane): Promise<boolean> {
    const { leases, stopping } = this.workshop;
    const { deliveries, readAt } = await (this.prefetched ?? this.claimWhenReady(lane));
    this.prefetched = undefined;

    // A quick lane claims its next batch while it sends this one, so that no connection stands idle.
    if (this.pace.isQuick && deliveries.length > 0 && !lane.transport?.rateLimit) {
      this.prefetched = this.claim(this.pace.batchSize);
      this.prefetched.catch(() => undefined);
    }

    for (const [index, delivery] of deliveries.entries()) {
      const slot = await lane.slots.acquire(this.queue.urgent);
      const outdated = performance.now() - readAt > CONSENT_FRESH_MS || this.opened?.lane !== lane;
      if (outdated || stopping.aborted || !leases.holds(delivery)) {
        slot.release();
        await leases.release(deliveries.slice(index));
        await this.dropPrefetched();
        break;
      }
      void this.start(lane, delivery, slot);
    }
    return deliveries.length > 0;
  }

  /** Waits until sending can start before it claims, so that consent is read as late as possible. */
  private async claimWhenReady({ slots, transport }: OpenLane): Promise<Batch> {
    (await slots.acquire(this.queue.urgent)).release();
    const size = Math.max(slots.free, this.pace.batchSize, 1);
    const limit = transport?.rateLimit;
    if (!limit) return this.claim(size);

    const { services, leases } = this.workshop;
    await this.pause((await reserve(services.pool, limit, 0)) - CLAIM_AHEAD_MS);
    const batch = await this.claim(Math.min(size, batchSize(limit)));
    const toSend = batch.deliveries.filter((delivery) => !withoutSending(delivery)).length;
    const waitMs = toSend > 0 ? await reserve(services.pool, limit, toSend) : 0;

    // When others reserved first, consent would grow old in the wait. The turn is kept, and the claim made again.
    const isLong = waitMs > CONSENT_FRESH_MS / 2;
    if (isLong) await leases.release(batch.deliveries);
    await this.pause(waitMs);
    return isLong ? this.claim(toSend) : batch;
  }

  private async claim(size: number): Promise<Batch> {
    return { deliveries: await this.workshop.leases.take(this.queue, size), readAt: performance.now() };
  }

  private async pause(ms: number): Promise<void> {
    if (ms >= 1) await sleep(ms, undefined, { signal: this.workshop.stopping }).catch(() => undefined);
  }

  private async dropPrefetched(): Promise<void> {
    const batch = await this.prefetched?.catch(() => undefined);
    this.prefetched = undefined;
    await this.workshop.leases.release(batch?.deliveries ?? []);
  }

  /** Tries one delivery of a paused lane, if it is time. Returns whether it did. */
  private async probe(lane: OpenLane): Promise<boolean> {
    const { services, leases, stopping } = this.workshop;
    await this.dropPrefetched();
    if (!(await takeProbe(services, lane.id))) return false;

    // Probing from either end finds a good recipient even when a long run of bad ones paused the lane.
    const from = lane.behind !== 'destination' && Math.random() < 0.5 ? 'newest' : 'oldest';
    for (let reached = false; !reached && !stopping.aborted;) {
      const [delivery] = await leases.take(this.queue, 1, from);
      if (!delivery) return false;
      reached = await this.start(lane, delivery, await lane.slots.acquire(true));
    }
    // Only now, or a destination with a short schedule would lose every message untried.
    await expireWaiting(services, lane.id, scheduleMs(lane.retrySchedule));
    return true;
  }

  /** Resolves, once the delivery is recorded, to whether it got as far as the provider. */
  private start(lane: OpenLane, delivery: ClaimedDelivery, slot: Slot): Promise<boolean> {
    const { leases } = this.workshop;
    const reached = this.deliver(lane, delivery, slot);
    const ended: Promise<void> = reached.then(() => {
      slot.release();
      leases.forget(delivery);
      this.underWay.delete(ended);
      this.changed.raise();
    });
    this.underWay.add(ended);
    return reached;
  }

  private async deliver(lane: OpenLane, delivery: ClaimedDelivery, slot: Slot): Promise<boolean> {
    const { services, renderings, recorder } = this.workshop;
    const { verdict, outcome } = await attempt(services, renderings, lane, delivery).catch((error: Error) =>
      this.interrupted(delivery, error),
    );
    this.pace.count();

    const failure = outcome?.kind !== 'sent' && outcome;
    const isOwnFailure = failure ? await this.health.isOwnFailure(lane, delivery, failure) : false;
    // What only looked like the lane's failure, such as a number in a barred country, waits like any retry.
    if (failure && isOwnFailure && isLaneFailure(failure)) {
      const schedule = delivery.grounds?.retrySchedule ?? lane.retrySchedule;
      Object.assign(verdict, judge(delivery, { kind: 'retry', detail: failure.detail }, schedule));
    }

    const laneChange = outcome && this.health.observe(lane, outcome, isOwnFailure);
    if (laneChange) {
      this.opened = undefined;
      await laneChange.catch((error: Error) =>
        services.log.error({ cause: error.message }, 'lane_change_failed'),
      );
      this.opened = undefined;
    }
    slot.answered();
    await recorder.record(delivery, verdict, Math.min(lane.slots.groupSize, this.pace.within(GATHER_MS)));
    return outcome !== undefined;
  }

  /** An error of our own is retried too, so that a lasting one ends the delivery instead of blocking its thread. */
  private interrupted(delivery: ClaimedDelivery, { message }: Error): Attempt {
    this.workshop.services.log.error({ deliveryId: delivery.id, cause: message }, 'delivery_interrupted');
    const detail = "The message could not be prepared. The worker's log says why.";
    return { verdict: judge(delivery, { kind: 'retry', detail }, DEFAULT_SCHEDULE) };
  }
}
