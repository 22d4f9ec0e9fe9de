import { setTimeout as sleep } from 'node:timers/promises';
import type { ClaimedDelivery } from '../ledger/claim.ts';
import { record, type Verdict } from '../ledger/record.ts';
import { topics } from '../ledger/topics.ts';
import type { Services } from '../platform/services.ts';
import { noteTrackedMail } from '../statistics/tracked-mail.ts';

/** The longest that a verdict waits for others to share its commit. */
export const GATHER_MS = 20;
const RETRY_MS = 500;
const COMMITS_AT_ONCE = 4;
/**
 * When even the quickest of the latest commits was slow, the time goes into waiting and not into work. Smaller groups
 * then leave sooner, and more of them are under way.
 */
const DISTANT = { fromMs: 5, latest: 32, commitsAtOnce: 8, share: 1 / 3 };

interface Entry {
  delivery: ClaimedDelivery;
  verdict: Verdict;
  recorded: () => void;
}

/** Writes verdicts to the ledger in small group commits, and keeps trying while the database is away. */
export class Recorder {
  private waiting: Entry[] = [];
  private groupSize = Infinity;
  private committing = 0;
  private readonly latestMs: number[] = [];
  private isDistant = false;
  private timer?: NodeJS.Timeout;
  private abandoned = false;

  constructor(private readonly services: Services) {}

  /** Resolves once the verdict is committed. It stops waiting for others when there are `groupSize` in all. */
  record(delivery: ClaimedDelivery, verdict: Verdict, groupSize: number): Promise<void> {
    return new Promise((recorded) => {
      this.waiting.push({ delivery, verdict, recorded });
      this.groupSize = Math.min(this.groupSize, groupSize);
      this.schedule();
    });
  }

  /** Gives them all one verdict, in a commit that waits for no others. */
  async recordAll(deliveries: ClaimedDelivery[], verdict: Verdict): Promise<void> {
    const groupSize = (index: number): number => (index === deliveries.length - 1 ? 1 : Infinity);
    await Promise.all(deliveries.map((delivery, index) => this.record(delivery, verdict, groupSize(index))));
  }

  /** Stops trying. Leases then run out, and another worker takes the deliveries. */
  abandon(): void {
    this.abandoned = true;
  }

  private schedule(): void {
    const [atOnce, share] = this.isDistant ? [DISTANT.commitsAtOnce, DISTANT.share] : [COMMITS_AT_ONCE, 1];
    if (this.committing >= atOnce || this.waiting.length === 0) return;
    if (this.waiting.length >= this.groupSize * share) void this.commit();
    else this.timer ??= setTimeout(() => void this.commit(), GATHER_MS);
  }

  private async commit(): Promise<void> {
    clearTimeout(this.timer);
    const group = this.waiting;
    [this.timer, this.waiting, this.groupSize] = [undefined, [], Infinity];
    this.committing++;

    const results = group.map(({ delivery: { id, claim, lastSequence }, verdict }) =>
      Object.assign({ id, claim, lastSequence }, verdict),
    );
    while (!this.abandoned) {
      try {
        const startedAt = performance.now();
        await record(this.services.pool, results, noteTrackedMail);
        this.noteDuration(performance.now() - startedAt);
        this.report(group);
        break;
      } catch (error) {
        this.services.log.error({ cause: (error as Error).message }, 'recording_failed');
        await sleep(RETRY_MS);
      }
    }

    for (const { recorded } of group) recorded();
    this.committing--;
    this.schedule();
  }

  private noteDuration(ms: number): void {
    if (this.latestMs.push(ms) > DISTANT.latest) this.latestMs.shift();
    this.isDistant = Math.min(...this.latestMs) > DISTANT.fromMs;
  }

  private report(group: Entry[]): void {
    const { log, live } = this.services;
    const sentByEvent = new Map<string, number>();
    for (const { delivery, verdict } of group) {
      const { id: deliveryId, eventId } = delivery;
      const { state, outcome } = verdict;
      sentByEvent.set(eventId, (sentByEvent.get(eventId) ?? 0) + Number(state === 'SENT'));
      if (verdict.cause && outcome) log.warn({ deliveryId, eventId, outcome }, 'notify_delivery_failed');
      if (state === 'FAILED') log.error({ deliveryId, eventId }, 'notify_delivery_abandoned');
    }
    for (const [eventId, count] of sentByEvent) {
      if (count > 0) log.info({ eventId, count }, 'notify_delivered');
      live.announce(topics.progress(eventId));
    }
  }
}
