import { setTimeout as sleep } from 'node:timers/promises';
import { channelsReachingPeople } from '../channels/all.ts';
import type { ClaimedDelivery, Queue, QueueEnd } from '../ledger/claim.ts';
import { topics } from '../ledger/topics.ts';
import { familyOf } from '../messages/families/index.ts';
import { withoutSending } from './attempt.ts';
import { CurrentLane, SETTINGS_FRESH_MS } from './lanes/current.ts';
import type { OpenLane } from './lanes/open.ts';
import type { Pace } from './lanes/pace.ts';
import { Probes } from './probes.ts';
import { Sends, type WorkerParts } from './sends.ts';

/** Consent is read with the claim. A delivery that has waited longer than this since is claimed again. */
const CONSENT_FRESH_MS = 500;
/** A rate-limited drain wakes this much early, so that claiming takes none of the allowance. */
const CLAIM_AHEAD_MS = 50;
const LONG_REFUSAL_MS = 2000;
const LARGEST_BATCH = 500;
const SKIPS_AT_ONCE = 100;
/** A drain whose batches are this large claims the next while it sends one, so that no connection stands idle. */
const QUICK_BATCH = 10;

interface Batch {
  deliveries: ClaimedDelivery[];
  readAt: number;
}

function isReplaced(delivery: ClaimedDelivery): boolean {
  return withoutSending(delivery)?.cause === 'SUPERSEDED';
}

/** Sends one queue's due deliveries until there are none left, or its lane pauses. */
export class Drain {
  private readonly sends: Sends;
  private readonly probes: Probes;
  private readonly current: CurrentLane;
  private prefetched?: Promise<Batch>;
  private isSkipping = false;
  private startedOverAt = 0;
  private stopListening?: () => void;

  constructor(
    private readonly parts: WorkerParts,
    private readonly queue: Queue,
  ) {
    this.current = new CurrentLane(parts.lanes, queue.laneId);
    this.sends = new Sends(parts, () => this.current.forget());
    this.probes = new Probes(parts, this.sends);
  }

  /** There may be more to claim. */
  wake(): void {
    this.sends.changed.raise();
  }

  /** Ends once every send that it started is recorded. */
  async run(): Promise<void> {
    try {
      while (!this.parts.stopping.aborted) {
        const lane = await this.lane();
        const wasIdle = this.sends.isIdle;
        if (await this.step(lane)) continue;
        if (wasIdle) break;
        // A send that ends may unblock its thread's next message.
        await this.sends.changed.wait(SETTINGS_FRESH_MS);
      }
    } finally {
      this.stopListening?.();
      await this.dropPrefetched();
      await this.sends.recorded();
      this.parts.leases.forgetAllOf(this.sends);
    }
  }

  private async lane(): Promise<OpenLane> {
    const { lane, isNew } = await this.current.get(this.prefetched !== undefined);
    if (!this.queue.urgent && channelsReachingPeople.includes(lane.channel.kind))
      this.stopListening ??= this.startOverWhenOvertaken(lane.project.id);
    if (isNew && lane.returnIsDue && !lane.paused) await this.probes.ofFirstProvider(lane, this.queue);
    return lane;
  }

  /** What it has claimed is then handed back, since newer words may replace it. The next claim is small, and so quick. */
  private startOverWhenOvertaken(projectId: string): () => void {
    return this.parts.services.live.listen(topics.crowdOvertaken(projectId), () => {
      this.startedOverAt = performance.now();
      this.sends.throughput.reset();
    });
  }

  /** Returns whether there may be more to do at once. */
  private async step(lane: OpenLane): Promise<boolean> {
    const { pace } = lane.provider;
    if (!lane.paused && !pace?.isLimited && !pace?.isRefusing) return this.sendAtFullSpeed(lane);
    await this.dropPrefetched();
    return lane.paused ? this.probes.ofPausedLane(lane) : this.sendAtPace(lane, pace!);
  }

  private async sendAtFullSpeed(lane: OpenLane): Promise<boolean> {
    const batch = await (this.prefetched ?? this.claimLatest(await this.roomIn(lane)));
    this.prefetched = undefined;
    if (batch.deliveries.length > 0 && this.usualBatch >= QUICK_BATCH) {
      this.prefetched = this.claimLatest(this.usualBatch);
      this.prefetched.catch(() => undefined);
    }
    return this.send(lane, batch);
  }

  private async sendAtPace(lane: OpenLane, pace: Pace): Promise<boolean> {
    const room = await this.roomIn(lane);
    const waitMs = await pace.refresh();
    // The provider allows so few connections that the older workers have them all.
    if (pace.share === 0) return false;
    if (pace.isRefusing) return this.sendTrial(lane, pace, waitMs);
    if (waitMs > SETTINGS_FRESH_MS) return this.pause(SETTINGS_FRESH_MS / 2).then(() => true);

    await this.pause(waitMs - CLAIM_AHEAD_MS);
    const batch = await this.claimToSend(Math.min(room, pace.batchSize));
    const { toSend } = batch;
    const turnInMs = toSend > 0 ? await pace.reserve(toSend) : 0;

    // When others reserved first, consent would grow old in the wait. The turn is kept, and the claim made again.
    const isLong = turnInMs > CONSENT_FRESH_MS / 2;
    if (isLong) await this.parts.leases.release(batch.deliveries);
    await this.pause(turnInMs);
    if (pace.isRefusing && !isLong) await this.parts.leases.release(batch.deliveries);
    return pace.isRefusing || this.send(lane, isLong ? await this.claim(toSend) : batch);
  }

  /** Asks a provider that refuses for our speed with one delivery. From either end, in case it minds only the first. */
  private async sendTrial(lane: OpenLane, pace: Pace, waitMs: number): Promise<boolean> {
    if (waitMs > 0) {
      await this.sends.changed.wait(Math.min(waitMs, SETTINGS_FRESH_MS / 4));
      return true;
    }
    const fromTheBack = pace.known.refusingForMs! > LONG_REFUSAL_MS && Math.random() < 0.5;
    const batch = await this.claimToSend(1, fromTheBack ? 'newestUntried' : 'oldest');
    if (batch.toSend === 0 || (await pace.takeTrial())) return (await this.send(lane, batch)) || fromTheBack;
    await this.parts.leases.release(batch.deliveries);
    return true;
  }

  /** Claims up to `most` deliveries that need the provider. Those that are only skipped use no turn, and go in bulk. */
  private async claimToSend(most: number, from?: QueueEnd): Promise<Batch & { toSend: number }> {
    const { deliveries, readAt } = await this.claim(
      this.isSkipping ? Math.max(most, SKIPS_AT_ONCE) : most,
      from,
    );
    const sendable = deliveries.filter((delivery) => !withoutSending(delivery));
    const tooMany = new Set(sendable.slice(most));
    await this.parts.leases.release([...tooMany]);
    this.isSkipping = sendable.length < deliveries.length / 2;
    return {
      deliveries: deliveries.filter((one) => !tooMany.has(one)),
      readAt,
      toSend: sendable.length - tooMany.size,
    };
  }

  /** Waits until sending can start, so that consent is read as late as possible. Returns how many to claim. */
  private async roomIn({ provider: { slots } }: OpenLane): Promise<number> {
    (await slots.acquire(this.queue.urgent)).release();
    return Math.max(slots.free, this.usualBatch, 1);
  }

  private get usualBatch(): number {
    return Math.min(this.sends.throughput.perWindow, LARGEST_BATCH);
  }

  /** Starts each delivery as a slot comes free. Returns whether there were any. */
  private async send(lane: OpenLane, { deliveries, readAt }: Batch): Promise<boolean> {
    const { leases, stopping } = this.parts;
    const { provider } = lane;
    const pace = provider.pace?.known;
    for (const [index, delivery] of deliveries.entries()) {
      const places = provider.transport?.attachmentWeight && (await this.placesFor(lane, delivery));
      const slot =
        provider.slots.takeFree(places) ?? (await provider.slots.acquire(this.queue.urgent, places));
      const isOutdated =
        performance.now() - readAt > CONSENT_FRESH_MS ||
        readAt < this.startedOverAt ||
        !this.current.is(lane) ||
        provider.pace?.known.lesson !== pace?.lesson;
      if (isOutdated || stopping.aborted || !leases.holds(delivery)) {
        slot.release();
        await leases.release(deliveries.slice(index));
        await this.dropPrefetched();
        break;
      }
      void this.sends.start({ lane, provider, delivery, isProbe: false, pace }, slot);
    }
    return deliveries.length > 0;
  }

  private async placesFor({ provider }: OpenLane, delivery: ClaimedDelivery): Promise<number | undefined> {
    const event = await this.parts.renderings.event(delivery.eventId).catch(() => null);
    const attaches = event && familyOf(event.type).attaches && !withoutSending(delivery);
    return attaches ? provider.transport?.attachmentWeight : 1;
  }

  private async claim(size: number, from?: QueueEnd): Promise<Batch> {
    const deliveries = await this.parts.leases.take(this.sends, this.queue, size, from);
    return { deliveries, readAt: performance.now() };
  }

  /** Messages that have been replaced are passed over at once, so that the batch holds those that replace them. */
  private async claimLatest(size: number): Promise<Batch> {
    const { leases, recorder } = this.parts;
    const batch = await this.claim(size);
    const replaced = batch.deliveries.filter(isReplaced);
    if (replaced.length === 0) return batch;

    await recorder.recordAll(replaced, withoutSending(replaced[0]!)!);
    for (const delivery of replaced) leases.forget(delivery);
    // A failure here must not lose hold of the rest. The next claim meets it again.
    const instead = await leases.take(this.sends, this.queue, replaced.length).catch(() => []);
    return { ...batch, deliveries: [...instead, ...batch.deliveries.filter((one) => !isReplaced(one))] };
  }

  private async pause(ms: number): Promise<void> {
    if (ms >= 1) await sleep(ms, undefined, { signal: this.parts.stopping }).catch(() => undefined);
  }

  private async dropPrefetched(): Promise<void> {
    const batch = await this.prefetched?.catch(() => undefined);
    this.prefetched = undefined;
    await this.parts.leases.release(batch?.deliveries ?? []);
  }
}
