import { identityOf, type Newcomer } from '../../audience/subscribers/enlist.ts';
import type { Identity, OptOut } from '../../audience/subscribers/opt-outs.ts';
import { hashUnder, listKeyOf } from '../../ledger/recipients.ts';
import type { Transaction } from '../../platform/database.ts';
import { DAY_MS } from '../../platform/time.ts';
import type { Departure } from './departures.ts';
import { type Pass, type Person, type Picture, pictureOf, type Standing } from './picture.ts';
import type { Batch } from './reader.ts';
import { noRows, sumOf, type Tally } from './tally.ts';

/** What is to be done to the list. A dry run and an import make the same plans, and only the import carries them out. */
export interface Plan {
  tally: Tally;
  optOuts: OptOut[];
  newcomers: Newcomer[];
  /** The hashes of foreign opt-outs that turned out to name someone on the list. */
  recognised: string[];
  departures: Departure[];
  /** The hashes of the recipients whom it may change. */
  toLock: string[];
}

/** A bounce is nobody's choice, and comes again by itself. */
const departureKinds = { COMPLAINT: 'complaint', OPT_OUT: 'stop', GONE: null } as const;

function emptyPlan(): Plan {
  return { tally: { ...noRows }, optOuts: [], newcomers: [], recognised: [], departures: [], toLock: [] };
}

/** Opt-outs go first, so that someone who is in a file twice stays unsubscribed. */
export async function planBatch(
  pass: Pass,
  tx: Transaction,
  { newcomers, optOuts, refusals }: Batch,
): Promise<Plan> {
  const people = newcomers.map((one) => Object.assign(identityOf(one), { hash: one.hash }));
  const list = await pictureOf(pass, tx, people, optOuts);
  const plan = emptyPlan();
  for (const optOut of optOuts) (optOut.foreignKey ? planForeignOptOut : planOptOut)(plan, list, optOut);
  planNewcomers(plan, list, pass, newcomers, people);
  plan.tally.existing = newcomers.length + optOuts.length - plan.tally.added;
  plan.tally.refused = refusals.length;
  plan.toLock = list.stored;
  await list.keep();
  return plan;
}

/** A foreign opt-out may name someone who was on the list before it. Only hashing every address again can tell. */
export async function planRecognitions(pass: Pass, tx: Transaction, listed: Identity[]): Promise<Plan> {
  const listKey = listKeyOf(pass.services.vault, pass.projectId);
  const people = listed.map(({ channel, identity }) => ({
    channel,
    identity,
    hash: hashUnder(listKey, channel, identity),
  }));
  const list = await pictureOf(pass, tx, people);
  const plan = emptyPlan();
  for (const person of people) {
    const { hash } = person;
    if (!isSubscribed(list.standingOf(hash))) continue;
    for (const foreignHash of list.openOptOutsOf(person)) {
      const { leftAt, isNew } = list.foreignOptOut(foreignHash)!;
      planOptOut(plan, list, {
        channel: person.channel,
        hash,
        leftAt: leftAt === undefined ? undefined : new Date(leftAt),
      });
      recognise(list, foreignHash);
      plan.recognised.push(foreignHash);
      // Its row was taken for someone new.
      if (isNew) plan.tally = sumOf(plan.tally, { ...noRows, added: -1, inactive: -1, existing: 1 });
    }
  }
  await list.keep();
  return plan;
}

function planOptOut(plan: Plan, list: Picture, optOut: OptOut): void {
  const standing = list.standingOf(optOut.hash);
  if (standing.state === 'UNSUBSCRIBED') return;
  // Without a time, it is taken for the opt-out that they have come back from.
  const isOutdated = optOut.leftAt
    ? signedUpAfter(standing, optOut.leftAt)
    : standing.hasLeftBefore && standing.signedUpAt;
  if (isOutdated) {
    plan.tally.outdated++;
    return;
  }
  if (standing.state) plan.tally.unsubscribed++;
  else countAdded(plan, { isActive: false });
  plan.optOuts.push(optOut);
  if (standing.state)
    plan.departures.push({ kind: 'unsubscribe', channel: optOut.channel, hash: optOut.hash });
  list.change(optOut.hash, { state: 'UNSUBSCRIBED' });
}

function planForeignOptOut(plan: Plan, list: Picture, optOut: OptOut): void {
  if (list.foreignOptOut(optOut.hash)) return;
  countAdded(plan, { isActive: false });
  plan.optOuts.push(optOut);
  list.changeForeign(optOut.hash, { leftAt: optOut.leftAt?.getTime(), isRecognised: false, isNew: true });
}

/** Follows `enlist`: any of someone's rows suppresses them, and their first row may add them. */
function planNewcomers(plan: Plan, list: Picture, pass: Pass, newcomers: Newcomer[], people: Person[]): void {
  const firsts = new Map<string, { newcomer: Newcomer; person: Person; before: Standing }>();
  for (const [index, newcomer] of newcomers.entries()) {
    const person = people[index]!;
    const { hash } = person;
    const before = list.standingOf(hash);
    if (!firsts.has(hash)) firsts.set(hash, { newcomer, person, before });

    const isOutdated = newcomer.suppressedSince && signedUpAfter(before, newcomer.suppressedSince);
    if (isOutdated) plan.tally.outdated++;
    else if (newcomer.suppression) {
      list.change(hash, { isSuppressed: true });
      const kind = departureKinds[newcomer.suppression];
      if (kind && isSubscribed(before)) plan.departures.push({ kind, channel: person.channel, hash });
    }
    plan.newcomers.push(isOutdated ? { ...newcomer, suppression: undefined } : newcomer);
  }

  for (const [hash, { newcomer, person, before }] of firsts) {
    for (const foreignHash of isSubscribed(before) ? [] : list.openOptOutsOf(person)) {
      recognise(list, foreignHash);
      list.change(hash, { state: 'UNSUBSCRIBED' });
    }
    const { state, signedUpAt, isSuppressed } = list.standingOf(hash);
    const givesWay = state === 'UNCONFIRMED' && signedUpAt && newcomer.state === 'ACTIVE';
    if (!state || givesWay) {
      countAdded(plan, { isActive: newcomer.state === 'ACTIVE' && !isSuppressed });
      list.change(hash, standingOfAdded(pass, newcomer, person));
    } else if (state === 'ACTIVE' && isSuppressed && !before.isSuppressed) plan.tally.suppressed++;
  }
}

function standingOfAdded({ services, reader }: Pass, newcomer: Newcomer, person: Identity): Standing {
  const { state, source, confirmedAt, createdAt } = newcomer;
  const now = services.clock.now().getTime();
  const since = Math.min((state === 'ACTIVE' ? confirmedAt : createdAt)?.getTime() ?? now, now);
  return {
    state,
    signedUpAt: source === 'SIGN_UP' ? since : null,
    person: reader.hasHashes ? person : undefined,
  };
}

function countAdded({ tally }: Plan, { isActive }: { isActive: boolean }): void {
  tally.added++;
  if (!isActive) tally.inactive++;
}

function recognise(list: Picture, hash: string): void {
  list.changeForeign(hash, { isRecognised: true, isNew: false });
}

function isSubscribed({ state }: Standing): boolean {
  return state === 'ACTIVE' || state === 'UNCONFIRMED';
}

function signedUpAfter(standing: Standing, time: Date): boolean {
  // A day without a time of day may mean any moment of it.
  const latest = time.getTime() + (time.getTime() % DAY_MS === 0 ? DAY_MS : 0);
  return isSubscribed(standing) && (standing.signedUpAt ?? 0) > latest;
}
