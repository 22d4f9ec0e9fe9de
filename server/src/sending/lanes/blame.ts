import type pg from 'pg';
import { type Failure, isAccountFailure } from '../../channels/channel.ts';
import type { ClaimedDelivery } from '../../ledger/claim.ts';
import { evidenceOn, failedWhileOthersWent, latestFaults } from '../../ledger/evidence.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import { isShared } from './account.ts';
import { ControlRecipients } from './control-recipients.ts';
import type { OpenLane, Provider } from './open.ts';
import type { StoredPace } from './pace-store.ts';

/** Whose trouble a failure is. Each has its own remedy: see `judge` for the delivery, and `remedy` for the lane. */
export type Blame =
  /** It concerns this delivery alone. */
  | 'recipient'
  /** We are sending too fast, or over too many connections. */
  | 'rate'
  | 'connections'
  /** Any message would fail: the provider is down, or our account is wrong, blocked or used up. */
  | 'account'
  /** The provider refuses this event's words to everybody, and takes others. */
  | 'event'
  /** A control could say, but not just now. */
  | 'unasked'
  /** It is too early to say. */
  | 'unknown';

/** One try of one delivery. */
export interface Try {
  lane: OpenLane;
  provider: Provider;
  delivery: ClaimedDelivery;
  /** It tests a paused lane, or the first provider while the second is in use. */
  isProbe: boolean;
  /** What was known of the account's pace when it began. */
  pace?: StoredPace;
}

type Deferral = Extract<Failure, { kind: 'retry' }>;
type Refusal = Extract<Failure, { kind: 'refused' | 'gone' }>;

/** This many failures in a row are more than bad luck, whatever each says of its recipient. */
const SEVERAL = 3;
const MANY = 50;
const GATHER_MS = 300;
/** With a second provider at hand, the first is given less time. */
const withSecond = { deferrals: 10, refusingMs: 5000 };
const withoutSecond = { deferrals: MANY, refusingMs: 2 * MINUTE_MS };

/** Finds out whose trouble a failure is: from the reply if it says, or else from a control recipient or the ledger. */
export class Blamer {
  private readonly controls: ControlRecipients;
  /** By lane: this worker's failures since its last success. A recipient's retries count once. */
  private readonly failuresInARow = new Map<number, number>();

  constructor(private readonly pool: pg.Pool) {
    this.controls = new ControlRecipients(pool);
  }

  sent({ lane }: Try): void {
    this.failuresInARow.delete(lane.id);
  }

  async blame(attempt: Try, failure: Failure): Promise<Blame> {
    if (!isShared(attempt.lane.kind)) return isAccountFailure(failure) ? 'account' : 'recipient';
    try {
      if (failure.kind === 'setup' || isAccountFailure(failure))
        return await this.ofAccount(attempt, failure);
      return await (failure.kind === 'retry'
        ? this.ofDeferral(attempt, failure)
        : this.ofRefusal(attempt, failure));
    } catch {
      // The failure must be recorded even if the database is away just now. A pause loses nothing.
      return 'account';
    }
  }

  /** What only looks like the account's failure, such as an address that makes the server hang up, must not stop the rest. */
  private async ofAccount({ lane, delivery, isProbe }: Try, { detail }: Failure): Promise<Blame> {
    const isOwn =
      !isProbe && (await failedWhileOthersWent(this.pool, lane.id, delivery, { times: 1, detail }));
    return isOwn ? 'recipient' : 'account';
  }

  private async ofDeferral(attempt: Try, deferral: Deferral): Promise<Blame> {
    const { lane, provider, delivery, isProbe } = attempt;
    const { about, unclear } = deferral;
    if (about === 'recipient') return 'recipient';
    // Near a rate that we have met before, a control may slip through by chance.
    if (about && (!unclear || attempt.pace?.perSecond)) return this.ofPace(attempt, about, deferral);

    const control = unclear === 'address' ? await this.controls.ask(lane.id, provider.transport!) : 'none';
    if (control === 'accepted') return 'recipient';
    const inARow = this.countFailure(attempt);
    const isEverybodys = control === 'deferred' || (unclear === 'message' && inARow >= SEVERAL);
    if (provider.pace && unclear && (isEverybodys || provider.pace.isRefusing)) {
      const isBusy = provider.pace.isBusy || (await evidenceOn(this.pool, lane.id, delivery)).sentJustNow;
      if (isBusy) return this.ofPace(attempt, 'rate', deferral);
    }

    // Greylisting defers everybody once, and a pause would only put off their first tries.
    if (unclear && !hasSecond(attempt)) return 'unknown';
    return isProbe || inARow >= patienceWith(attempt).deferrals ? 'account' : 'unknown';
  }

  private async ofPace(
    attempt: Try,
    about: 'rate' | 'connections',
    { waitMs = 0, detail }: Deferral,
  ): Promise<Blame> {
    const { lane, delivery, isProbe, pace } = attempt;
    const refusingForMs = pace?.refusingForMs ?? null;
    if (isProbe || Math.max(refusingForMs ?? 0, waitMs) > patienceWith(attempt).refusingMs) return 'account';
    // A provider that turns away even a single connection is down.
    if (about === 'connections' && pace?.connections === 1) {
      if (!(await evidenceOn(this.pool, lane.id, delivery)).sentJustNow) return 'account';
    }
    const mayBeOwn = about === 'rate' && refusingForMs === null && delivery.hasCause && !waitMs;
    return mayBeOwn && (await this.isThrottledAlone(attempt, detail)) ? 'recipient' : about;
  }

  /** Some relays say "slow down" of one recipient or domain, whatever our speed. */
  private async isThrottledAlone({ lane, delivery }: Try, detail: string): Promise<boolean> {
    if (await failedWhileOthersWent(this.pool, lane.id, delivery, { times: 10 })) return true;
    if (!(await failedWhileOthersWent(this.pool, lane.id, delivery, { times: 2, detail }))) return false;
    return delivery.tries > 0 || (await evidenceOn(this.pool, lane.id, delivery)).sentJustNow;
  }

  private async ofRefusal(attempt: Try, { kind, unclear }: Refusal): Promise<Blame> {
    const { lane, provider, delivery, isProbe } = attempt;
    // Even documented answers are in doubt when everybody gets them.
    const isInDoubt = unclear || delivery.doubted || (kind === 'gone' && this.countFailure(attempt) >= MANY);
    if (!isInDoubt) return 'recipient';
    // A run of dead addresses can be of any length, so only their second tries say anything of the account.
    if (kind === 'gone' && !delivery.doubted && !isProbe) return 'unknown';

    // A control uses up some of a limited rate, so more refusals should share it.
    const gatherMs = kind === 'gone' && provider.pace?.isLimited ? GATHER_MS : 0;
    const control =
      unclear === 'address' ? await this.controls.ask(lane.id, provider.transport!, gatherMs) : 'none';
    // The account's fault may have ended just before the control was asked, so the refusal must repeat on a working lane.
    if (control === 'accepted') return delivery.doubted && !isProbe ? 'recipient' : 'unknown';
    if (isProbe) return 'account';
    if (control === 'deferred' || control === 'recovered') return 'unasked';
    if (control === 'refused') return 'account';

    const evidence = await evidenceOn(this.pool, lane.id, delivery);
    if (unclear === 'message' && evidence.onlyThisEvent) return 'event';
    const longestRun = unclear === 'message' ? SEVERAL : kind === 'refused' ? MANY : Infinity;
    const wasAtFaultLastTime = Boolean((await latestFaults(this.pool, delivery, 1))[0]);
    if (evidence.othersInARow + 1 >= longestRun && !wasAtFaultLastTime) return 'account';
    if (!delivery.doubted) return 'unknown';

    if (evidence.sentSinceRefusal || wasAtFaultLastTime) return 'recipient';
    // Not everybody gets this documented answer, so it is no reason to stop. The next send will settle it.
    if (!unclear && evidence.sentThisEvent) return 'unknown';
    const secondCanTell = kind === 'refused' && hasSecond(attempt) && !evidence.sentThisEvent;
    return evidence.hasCompany || secondCanTell ? 'account' : 'unknown';
  }

  private countFailure({ lane, delivery }: Try): number {
    const inARow = (this.failuresInARow.get(lane.id) ?? 0) + Number(!delivery.hasCause);
    this.failuresInARow.set(lane.id, inARow);
    return inARow;
  }
}

/** Whether a second provider could take over from the one that was tried. */
export function hasSecond({ lane, provider }: Try): boolean {
  return !provider.isSecond && lane.providers.length > 1;
}

function patienceWith(attempt: Try): typeof withSecond {
  return hasSecond(attempt) ? withSecond : withoutSecond;
}
