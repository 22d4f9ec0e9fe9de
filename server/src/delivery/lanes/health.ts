import type { Outcome } from '../../channels/channel.ts';
import type { Services } from '../../platform/services.ts';
import { reportTrouble } from '../report-trouble.ts';
import { isLaneFailure } from '../retry.ts';
import { pauseLane, resumeLanes } from './lanes.ts';
import type { OpenLane } from './open.ts';

/** This many alike failures in a row are the provider's doing, whatever each says about its recipient. */
const SUSPICIOUS_STREAK = 50;

/** Watches each lane's outcomes, and pauses or resumes it. */
export class LaneHealth {
  private readonly streaks = new Map<number, { failure: string; length: number }>();

  constructor(private readonly services: Services) {}

  /** Returns the change under way, if this outcome causes one. */
  observe(lane: OpenLane, outcome: Outcome): Promise<void> | undefined {
    const streak = this.extendStreak(lane.id, outcome);
    const waitMs = outcome.kind === 'retry' ? outcome.waitMs : undefined;
    const isGone = lane.behind === 'destination' && outcome.kind === 'gone';
    const pause =
      isLaneFailure(outcome) ||
      (lane.behind === 'destination' && waitMs !== undefined) ||
      (['provider', 'pushService'].includes(lane.behind) && streak >= SUSPICIOUS_STREAK);
    if (!pause && !isGone && !lane.paused) return undefined;

    const { services } = this;
    const change = pause
      ? pauseLane(services, lane.id, outcome.detail, waitMs)
      : resumeLanes(services, { id: lane.id });
    const needsAnAdmin = isGone || outcome.kind === 'setup';
    return needsAnAdmin ? change.then(() => reportTrouble(services, lane, outcome.detail)) : change;
  }

  private extendStreak(laneId: number, outcome: Outcome): number {
    if (outcome.kind === 'sent') {
      this.streaks.delete(laneId);
      return 0;
    }
    // Replies differ in their ids and addresses, but have the same code.
    const failure = `${outcome.kind} ${/\d{3}/.exec(outcome.detail)?.[0]}`;
    const before = this.streaks.get(laneId);
    const length = before?.failure === failure ? before.length + 1 : 1;
    this.streaks.set(laneId, { failure, length });
    return length;
  }
}
