// What one page of Statuspage's subscribers does to the list.
import { isDeepStrictEqual } from 'node:util';
import { lockSubscribers, type Newcomer } from '../../audience/subscribers/enlist.ts';
import { RowFault } from '../../audience/subscribers/file-row.ts';
import type { OptOut } from '../../audience/subscribers/opt-outs.ts';
import type { Prisma } from '../../generated/prisma/client.ts';
import { lockRecipientsByHash } from '../../ledger/recipient-locks.ts';
import { hexOf } from '../../ledger/recipients.ts';
import { liftSuppression } from '../../ledger/suppress.ts';
import { batchStep } from '../../lists/import/apply.ts';
import { notebookInMemory } from '../../lists/import/notebook.ts';
import type { Pass } from '../../lists/import/picture.ts';
import type { Batch } from '../../lists/import/reader.ts';
import type { Tally } from '../../lists/import/tally.ts';
import type { Transaction } from '../../platform/database.ts';
import { groupBy } from '../../platform/group-by.ts';
import { inTransaction } from '../../platform/services.ts';
import type { Counts } from '../report.ts';
import type { Run } from '../run.ts';
import { followsDigest, type Known, knownAmong, remember, type Seen, seenOf, sightingsOf } from './seen.ts';

export interface Arrival {
  alias: string;
  newcomer: Newcomer;
}

export interface Departure {
  alias: string;
  /** A fault if the record no longer says where they were told. */
  optOut: OptOut | RowFault;
}

export class Roster {
  private readonly pass: Pass;
  /** What a dry run would have stored, by fingerprint. */
  private readonly pretended = new Map<string, Seen>();

  constructor(private readonly run: Run) {
    const { services, projectId, isDryRun } = run;
    const reader = { foreignKeys: new Set<string>(), hasHashes: false };
    this.pass = { services, projectId, isDryRun, reader, notebook: notebookInMemory() };
  }

  /** Only what is new or has changed on Statuspage touches the list, so whatever was done here since stays done. */
  async admit(tx: Transaction, arrivals: Arrival[]): Promise<Partial<Counts>> {
    const { projectId, isDryRun } = this.run;
    if (!isDryRun) await lockSubscribers(tx, projectId);
    const known = await knownAmong(
      tx,
      projectId,
      arrivals.map(({ alias }) => alias),
    );
    const news = arrivals
      .map((arrival) => {
        const { hash } = arrival.newcomer;
        return { ...arrival, hash, seen: seenOf(arrival.newcomer), before: known.get(arrival.alias) };
      })
      .filter(({ seen, before }) => !isDeepStrictEqual(seen, before?.seen));
    const hashes = news.map(({ hash }) => hash);
    await this.lock(tx, hashes);
    const listed = await this.listed(tx, hashes);

    // Someone who was brought before and is missing now has been removed here.
    const welcome = news.filter(({ hash, before }) => !before || listed.has(hash));
    const tally = await this.take(tx, { newcomers: welcome.map(({ newcomer }) => newcomer) });
    let changed = tally.suppressed;
    for (const { hash, newcomer, before } of welcome) {
      const here = listed.get(hash);
      if (here && (await this.catchUp(tx, here, newcomer, before))) changed++;
    }
    if (isDryRun) for (const { hash, seen } of news) this.pretended.set(hash, seen);
    else await remember(tx, projectId, news);
    return { added: tally.added, changed, unchanged: Math.max(0, arrivals.length - tally.added - changed) };
  }

  /** Records opt-outs, but for those who have subscribed again on Statuspage since. */
  async release(tx: Transaction, departures: Departure[]): Promise<Partial<Counts>> {
    if (!this.run.isDryRun) await lockSubscribers(tx, this.run.projectId);
    const known = await knownAmong(
      tx,
      this.run.projectId,
      departures.map(({ alias }) => alias),
    );
    const recipients = await tx.recipient.findMany({
      where: { id: { in: [...known.values()].map(({ id }) => id) } },
    });
    const leaving = departures.flatMap(({ alias, optOut }) => {
      const before = known.get(alias);
      const recipient = recipients.find(({ id }) => id === before?.id);
      if (!before || !recipient) return optOut instanceof RowFault ? [] : { optOut, wasBrought: false };
      const createdAt = new Date(before.seen.joinedAt);
      return {
        optOut: { channel: recipient.channel, hash: hexOf(recipient.fingerprint), createdAt },
        wasBrought: true,
      };
    });
    const hashes = leaving.map(({ optOut }) => optOut.hash);
    await this.lock(tx, hashes);
    const sightings = groupBy(await sightingsOf(tx, hashes), ({ hash }) => hash);

    const optOuts = leaving.flatMap(({ optOut, wasBrought }) => {
      const all = [
        this.pretended.get(optOut.hash),
        ...(sightings.get(optOut.hash) ?? []).map(({ seen }) => seen),
      ];
      const hasReturned = all.some(
        (seen) =>
          seen?.state === 'ACTIVE' &&
          seen.joinedAt > (optOut.createdAt?.getTime() ?? Infinity) &&
          // Following one incident does not keep a subscription to the whole page alive.
          !(seen.isFollower && wasBrought),
      );
      return hasReturned ? [] : optOut;
    });
    const { added, unsubscribed } = await this.take(tx, { optOuts });
    return { added, changed: unsubscribed, unchanged: departures.length - added - unsubscribed };
  }

  /** A page changes its people in several steps and in Statuspage's order, so it locks them all beforehand. */
  private async lock(tx: Transaction, hashes: string[]): Promise<void> {
    if (!this.run.isDryRun) await lockRecipientsByHash(tx, hashes);
  }

  private take(tx: Transaction, entries: Partial<Batch>): Promise<Tally> {
    return batchStep(this.pass, {
      newcomers: [],
      optOuts: [],
      refusals: [],
      after: 0,
      through: 0,
      ...entries,
    })(tx);
  }

  private async listed(tx: Transaction, hashes: string[]): Promise<Map<string, Listed>> {
    const rows = await tx.$queryRaw<(Listed & { hash: string })[]>`
      SELECT hash, s.* FROM unnest(${hashes}::text[]) hash,
        LATERAL (SELECT id FROM "Recipient" WHERE fingerprint = decode(hash, 'hex') LIMIT 1) r,
        LATERAL (
          SELECT id, state::text, source::text, follows::text[], incidents::text[], "onlyIncidents" FROM "Subscriber"
          WHERE id = r.id LIMIT 1) s`;
    return new Map(rows.map((row) => [row.hash, row]));
  }

  /** Brings someone who is on the list up to date with Statuspage. Says whether anything changes. */
  private async catchUp(tx: Transaction, here: Listed, newcomer: Newcomer, before?: Known): Promise<boolean> {
    if (here.state === 'UNSUBSCRIBED') return false;
    const { services, isDryRun } = this.run;
    const data = changesTo(here, newcomer, before?.seen, services.clock.now());
    const isReactivated = before?.seen.state === 'QUARANTINED' && !newcomer.suppression;
    if (!isDryRun && data)
      await tx.subscriber.updateMany({ where: { id: here.id, state: here.state }, data });
    if (!isDryRun && isReactivated)
      await liftSuppression(inTransaction(services, tx), { id: here.id, reactivatedAt: null }, ['GONE']);
    return data !== null || isReactivated;
  }
}

type Listed = Pick<
  Prisma.SubscriberModel,
  'id' | 'state' | 'source' | 'follows' | 'incidents' | 'onlyIncidents'
>;

function changesTo(
  here: Listed,
  { state, follows = [], incidents = [], onlyIncidents }: Newcomer,
  before: Seen | undefined,
  now: Date,
): Prisma.SubscriberUpdateManyMutationInput | null {
  const data: Prisma.SubscriberUpdateManyMutationInput = {};
  const moreIncidents = incidents.filter((id) => !here.incidents.includes(id));
  if (moreIncidents.length > 0) data.incidents = { push: moreIncidents };
  if (state === 'ACTIVE' && !onlyIncidents) {
    if (here.state === 'UNCONFIRMED' && here.source === 'IMPORT')
      Object.assign(data, { state, confirmedAt: now });
    if (!before && here.onlyIncidents) Object.assign(data, { onlyIncidents: false, follows });
  }
  const isAsImported = before?.follows === followsDigest(here.follows);
  if (isAsImported && !onlyIncidents && before.follows !== followsDigest(follows)) data.follows = follows;
  return Object.keys(data).length > 0 ? data : null;
}
