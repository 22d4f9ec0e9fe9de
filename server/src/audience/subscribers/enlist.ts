import type { WebhookCredentials } from '../../channels/webhook/webhook.ts';
import type { Subscriber, Suppression } from '../../generated/prisma/client.ts';
import { hashUnder, recipientIdsForHashed } from '../../ledger/recipients.ts';
import { suppress } from '../../ledger/suppress.ts';
import { planForGrowth, takeLock, type Transaction } from '../../platform/database.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Services } from '../../platform/services.ts';
import type { Vault } from '../../platform/vault.ts';
import { isByEmail } from './email/kind.ts';
import { endpointIdentity, endpointRecipientIds } from './endpoints/endpoint.ts';
import type { Address } from './kind.ts';
import { subscriberKindOf } from './kinds.ts';
import { blank } from './leave.ts';
import { type Identity, recogniseOptOuts } from './opt-outs.ts';

type Details = Pick<Subscriber, Exclude<keyof typeof blank, 'warnedAt' | 'freshStartAt'> | 'createdAt'>;

/** Someone whom an admin puts on the list. What is left out takes its default. */
export interface Newcomer extends Partial<Details>, Pick<Subscriber, 'source'> {
  channel: string;
  /** In its canonical spelling. */
  address: string;
  /** Their fingerprint in this project, from `hashOf`. */
  hash: string;
  state: 'ACTIVE' | 'UNCONFIRMED';
  suppression?: Suppression;
  /** The suppression is no older than this. A sign-up after it may have lifted it. */
  suppressedSince?: Date;
}

export function identityOf(person: Address & { channel: string }): Identity {
  return {
    channel: person.channel,
    identity: subscriberKindOf(person).endpoint ? endpointIdentity(person) : person.address,
  };
}

export function hashOf(listKey: Uint8Array, person: Address & { channel: string }): string {
  return hashUnder(listKey, person.channel, identityOf(person).identity);
}

/** What is stored of an address as it was typed. An endpoint's URL becomes its address and its credentials. */
export function asStored(
  vault: Vault,
  { channel, address, contact }: Address & { channel: string },
  format?: WebhookCredentials['format'],
): Pick<Newcomer, 'channel' | 'address' | 'contact' | 'credentials'> {
  const { endpoint } = subscriberKindOf({ channel });
  if (!endpoint) return { channel, address, contact: isByEmail({ channel }) ? null : contact };
  const credentials = endpoint.credentials(vault, address, format);
  return { channel, address: endpoint.addressOf(address), contact, credentials };
}

/**
 * Call it before adding a list. Two lists that overlap in different orders would deadlock, so a project's are added one
 * at a time.
 */
export async function lockSubscribers(tx: Transaction, projectId: string): Promise<void> {
  await takeLock(tx, `subscribers ${projectId}`);
  await planForGrowth(tx);
}

/**
 * Gives how many are new. Anyone on the list already is left as they are, but for a suppression. The
 * exception is a sign-up that was never confirmed: anybody can make one, so it must not stand in an admin's way.
 */
export async function enlist(
  services: Services,
  tx: Transaction,
  projectId: string,
  newcomers: Newcomer[],
): Promise<number> {
  await recogniseOptOuts(services.vault, tx, projectId, newcomers.map(identityOf));
  let added = 0;
  for (const [channel, people] of groupBy(newcomers, (one) => one.channel)) {
    const ids = await recipientIdsOf(services, tx, { projectId, channel }, people);
    const listed = people.map((one, index) => Object.assign({ id: ids[index]! }, one));
    for (const [suppression, suppressed] of groupBy(listed, (one) => one.suppression)) {
      if (suppression)
        await suppress(services, tx, { id: { in: suppressed.map(({ id }) => id) } }, suppression);
    }
    const firsts = new Map<number, Listed>();
    for (const one of listed) if (!firsts.has(one.id)) firsts.set(one.id, one);
    added += await insertSubscribers(services, tx, { projectId, channel }, [...firsts.values()]);
  }
  return added;
}

type Listed = Newcomer & { id: number };
type Place = { projectId: string; channel: string };

function insertSubscribers(
  { clock }: Services,
  tx: Transaction,
  { projectId, channel }: Place,
  rows: Listed[],
): Promise<number> {
  const now = clock.now();
  const { minSeverity, topics } = subscriberKindOf({ channel }).defaults ?? blank;
  return tx.$executeRaw`
    INSERT INTO "Subscriber" AS listed (
      id, "projectId", name, state, source, follows, "minSeverity", topics, incidents, "onlyIncidents", "digestHour",
      "criticalAtOnce", credentials, contact, language, "timeZone", "createdAt", "confirmedAt")
    SELECT id, ${projectId}::uuid, name, state, source, coalesce(follows, '{}'),
      coalesce("minSeverity", ${minSeverity}::"Severity"), coalesce(topics, ${topics}::"Topic"[]),
      coalesce(incidents, '{}'), "onlyIncidents" IS TRUE, "digestHour", "criticalAtOnce" IS NOT FALSE, credentials,
      contact, language, "timeZone", least("createdAt", ${now}::timestamptz),
      CASE WHEN state = 'ACTIVE' THEN least("confirmedAt", ${now}::timestamptz) END
    FROM json_populate_recordset(NULL::"Subscriber", ${JSON.stringify(rows)}::json)
    ON CONFLICT (id) DO UPDATE SET (
      name, state, source, follows, "minSeverity", topics, incidents, "onlyIncidents", "digestHour", "criticalAtOnce",
      credentials, contact, language, "timeZone", "confirmedAt"
    ) = (
      excluded.name, excluded.state, excluded.source, excluded.follows, excluded."minSeverity", excluded.topics,
      excluded.incidents, excluded."onlyIncidents", excluded."digestHour", excluded."criticalAtOnce",
      excluded.credentials, excluded.contact, excluded.language, excluded."timeZone", excluded."confirmedAt")
    WHERE listed.state = 'UNCONFIRMED' AND listed.source = 'SIGN_UP' AND excluded.state = 'ACTIVE'`;
}

async function recipientIdsOf(
  { vault }: Services,
  tx: Transaction,
  place: Place,
  people: Newcomer[],
): Promise<number[]> {
  if (subscriberKindOf(place).endpoint) return endpointRecipientIds(vault, tx, place, people);
  const hashed = people.map(({ address, hash }) => ({ address, hash }));
  const ids = await recipientIdsForHashed(tx, { ...place, key: '' }, hashed);
  return people.map(({ address }) => ids.get(address)!);
}
