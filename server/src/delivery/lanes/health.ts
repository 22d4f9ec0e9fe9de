import { LRUCache } from 'lru-cache';
import type { Outcome } from '../../channels/channel.ts';
import type { Services } from '../../platform/services.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import type { ClaimedDelivery } from '../ledger/claim.ts';
import { failedAlikeLastTime, failedWhileOthersWent } from '../ledger/precedent.ts';
import { reportTrouble } from '../report-trouble.ts';
import { isLaneFailure } from '../retry.ts';
import { isShared } from './account.ts';
import { pauseLane, resumeLanes } from './lanes.ts';
import type { OpenLane } from './open.ts';

/** This many alike failures in a row are the provider's doing, whatever each says about its recipient. */
const SUSPICIOUS_STREAK = 50;
const FALSE_ALARM_MS = MINUTE_MS;

/** Watches each lane's outcomes, and pauses or resumes it. */
export class LaneHealth {
  private readonly streaks = new Map<number, { failure: string; length: number }>();
  /** A success that ends a suspicious streak doubles the next one allowed, so a block of dead addresses is soon passed. */
  private readonly raisedLimits = new LRUCache<number, number>({ max: 1000, ttl: FALSE_ALARM_MS });

  constructor(private readonly services: Services) {}

  /** Whether the ledger shows that a failure on a shared lane is the recipient's own, and no news of the provider. */
  async isOwnFailure(lane: OpenLane, delivery: ClaimedDelivery, failure: Outcome): Promise<boolean> {
    if (!isShared(lane.behind)) return false;
    const { pool } = this.services;
    const asked = isLaneFailure(failure)
      ? !lane.paused && failedWhileOthersWent(pool, lane.id, delivery, failure)
      : failedAlikeLastTime(pool, delivery, failure);
    // The failure must be recorded even if the database is away just now.
    return asked && asked.catch(() => false);
  }

  /** Returns the change under way, if this outcome causes one. */
  observe(lane: OpenLane, outcome: Outcome, isOwnFailure: boolean): Promise<void> | undefined {
    const isSuspicious = !isOwnFailure && isShared(lane.behind) && this.extendStreak(lane.id, outcome);
    const waitMs = outcome.kind === 'retry' ? outcome.waitMs : undefined;
    const isGone = lane.behind === 'destination' && outcome.kind === 'gone';
    const pause =
      (isLaneFailure(outcome) && !isOwnFailure) ||
      (lane.behind === 'destination' && waitMs !== undefined) ||
      isSuspicious;
    if (!pause && !isGone && !lane.paused) return undefined;

    const { services } = this;
    const change = pause
      ? pauseLane(services, lane.id, outcome.detail, waitMs)
      : resumeLanes(services, { id: lane.id });
    const needsAnAdmin = isGone || outcome.kind === 'setup';
    return needsAnAdmin ? change.then(() => reportTrouble(services, lane, outcome.detail)) : change;
  }

  /** Returns whether the streak is now suspicious. */
  private extendStreak(laneId: number, outcome: Outcome): boolean {
    const before = this.streaks.get(laneId);
    if (outcome.kind === 'sent') {
      if (before && before.length >= this.limit(laneId))
        this.raisedLimits.set(laneId, 2 * this.limit(laneId));
      this.streaks.delete(laneId);
      return false;
    }
    // Replies differ in their ids and addresses, but have the same code.
    const failure = `${outcome.kind} ${/\d{3}/.exec(outcome.detail)?.[0]}`;
    const length = before?.failure === failure ? before.length + 1 : 1;
    this.streaks.set(laneId, { failure, length });
    return length >= this.limit(laneId);
  }

  private limit(laneId: number): number {
    return this.raisedLimits.get(laneId) ?? SUSPICIOUS_STREAK;
  }
}
