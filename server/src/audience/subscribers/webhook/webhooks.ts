import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { newSigningSecrets, rotate } from '../../../channels/webhook/signing.ts';
import { subscriberWebhook, type WebhookCredentials } from '../../../channels/webhook/webhook.ts';
import { laneFor, type LaneName } from '../../../ledger/lanes.ts';
import { fingerprintOf, hexOf } from '../../../ledger/recipients.ts';
import type { Transaction } from '../../../platform/database.ts';
import { inputError, line, parseInput, required } from '../../../platform/input.ts';
import type { Services } from '../../../platform/services.ts';
import { DAY_MS, HOUR_MS } from '../../../platform/time.ts';
import type { Vault } from '../../../platform/vault.ts';
import type { Address } from '../kind.ts';
import { lockRecipients, removeAll } from '../leave.ts';
import type { LinkedSubscriber } from '../links.ts';

export const WEBHOOK_CHANNEL = subscriberWebhook.kind;

/** A longer one would not fit in an index. */
export const MAX_URL_LENGTH = 2000;

function webhookLane(projectId: string): LaneName {
  return { projectId, channel: WEBHOOK_CHANNEL, key: '' };
}

/** A URL that a visitor may have us call, in its canonical spelling. */
export function webhookUrl({ http }: Services): z.ZodType<string> {
  return required(line(MAX_URL_LENGTH)).transform((url, context) => {
    const refusal = http.subscribers.refusal(url);
    if (refusal === null) return new URL(url).href;
    context.addIssue({ code: 'custom', message: refusal });
    return z.NEVER;
  });
}

/** Only the contact is ever confirmed, so it is part of the identity: knowing a URL gives no hold on its subscription. */
export function webhookIdentity({ address, contact }: Address): string {
  return `${address} ${contact ?? ''}`;
}

function webhookFingerprint(vault: Vault, projectId: string, webhook: Address): Buffer<ArrayBuffer> {
  return fingerprintOf(vault, projectId, WEBHOOK_CHANNEL, webhookIdentity(webhook));
}

/** The ids of these webhooks' recipients, in order, making those that are new. An opt-out's URL stays erased. */
export async function webhookRecipientIds(
  vault: Vault,
  tx: Transaction,
  projectId: string,
  webhooks: Address[],
): Promise<number[]> {
  const laneId = await laneFor(tx, webhookLane(projectId));
  const urls = webhooks.map(({ address }) => address);
  const hexes = webhooks.map((webhook) => webhookFingerprint(vault, projectId, webhook).toString('hex'));
  await tx.$executeRaw`
    INSERT INTO "Recipient" AS old ("projectId", channel, address, fingerprint, "laneId")
    SELECT DISTINCT ${projectId}::uuid, ${WEBHOOK_CHANNEL}::text, url, decode(hex, 'hex'), ${laneId}::int
    FROM unnest(${urls}::text[], ${hexes}::text[]) given (url, hex)
    ON CONFLICT (fingerprint) DO UPDATE SET address = excluded.address
    WHERE old.address IS NULL AND NOT EXISTS (SELECT FROM "Subscriber" WHERE id = old.id)`;
  const rows = await tx.$queryRaw<{ id: number }[]>`
    SELECT (SELECT id FROM "Recipient" WHERE fingerprint = decode(hex, 'hex')) AS id
    FROM unnest(${hexes}::text[]) WITH ORDINALITY given (hex, position) ORDER BY position`;
  return rows.map(({ id }) => id);
}

export function newWebhookCredentials(vault: Vault, format?: WebhookCredentials['format']): string {
  return vault.seal({ signing: newSigningSecrets(), format } satisfies WebhookCredentials);
}

/** A webhook's secret, for as long as its confirmation link may show it: an answer can be lost on its way. */
export function freshSigningSecret(
  { vault, clock }: Services,
  { credentials, confirmedAt, recipient }: LinkedSubscriber,
): string | null {
  if (recipient.channel !== WEBHOOK_CHANNEL || !credentials || !isRecent(clock.now(), confirmedAt))
    return null;
  return (vault.unseal(credentials) as WebhookCredentials).signing.current;
}

function isRecent(now: Date, time: Date | null): boolean {
  return time !== null && now.getTime() - time.getTime() < HOUR_MS;
}

/** Names a webhook's present secret without revealing it. */
export function secretVersion(vault: Vault, { credentials }: LinkedSubscriber): string {
  return versionOf(vault, (vault.unseal(credentials!) as WebhookCredentials).signing.current);
}

function versionOf(vault: Vault, secret: string): string {
  return vault.hash('secret version', secret).toString('hex');
}

/**
 * Gives the new secret. The old one signs beside it for a day, so that the receiver can be changed in peace.
 * Asked again to replace the same `version`, as after a double click or a reload, it gives the same secret.
 */
export function replaceSigningSecret(
  { db, vault, clock }: Services,
  { id }: LinkedSubscriber,
  version: string,
): Promise<string> {
  return db.$transaction(async (tx) => {
    await lockRecipients(tx, [id]);
    const stored = await tx.subscriber.findUniqueOrThrow({ where: { id, state: 'ACTIVE' } });
    const credentials = vault.unseal(stored.credentials!) as WebhookCredentials;
    const { current, retiring } = credentials.signing;
    const replaced = retiring.find(({ secret }) => versionOf(vault, secret) === version);
    if (replaced && new Date(replaced.until) > clock.now()) return current;

    const signing = rotate(credentials.signing, clock.now(), DAY_MS);
    await tx.subscriber.update({
      where: { id },
      data: { credentials: vault.seal({ ...credentials, signing }) },
    });
    return signing.current;
  });
}

/** The fingerprint of a webhook that has just been pointed at this URL, or null. */
export async function justMovedTo({ db, clock }: Services, id: number, url: string): Promise<string | null> {
  const address = URL.canParse(url) ? new URL(url).href : '';
  const moved = await db.subscriber.findFirst({
    where: { id, state: 'ACTIVE', recipient: { address } },
    include: { recipient: true },
  });
  return moved && isRecent(clock.now(), moved.freshStartAt) ? hexOf(moved.recipient.fingerprint) : null;
}

/**
 * Points a webhook at a URL, even the same one, and switches it on again with a clean record.
 * Gives its fingerprint, which changes with the URL, and so do its links.
 */
export async function changeWebhookUrl(
  services: Services,
  { id, projectId, contact, recipient }: LinkedSubscriber,
  input: unknown,
): Promise<string> {
  const { url } = parseInput(z.object({ url: webhookUrl(services) }), input);
  const fingerprint = webhookFingerprint(services.vault, projectId, { address: url, contact });
  await services.db.$transaction(async (tx) => {
    await lockRecipients(tx, [id]);
    const other = await tx.recipient.findFirst({
      where: { fingerprint, id: { not: id } },
      include: { subscriber: true },
    });
    if (other?.subscriber?.state === 'ACTIVE')
      throw inputError('TAKEN', ['url'], 'You have subscribed this URL already.');
    if (other) {
      // An earlier, ended subscription to that URL gives up its fingerprint. Its row stays for the ledger.
      await removeAll(tx, [other.id]);
      await tx.recipient.update({ where: { id: other.id }, data: { fingerprint: randomBytes(16) } });
    }

    await tx.subscriber.update({
      where: { id, state: 'ACTIVE' },
      data: { warnedAt: null, freshStartAt: services.clock.now() },
    });
    await tx.capturedMessage.updateMany({
      where: { projectId, address: recipient.address! },
      data: { address: url },
    });
    await tx.recipient.update({
      where: { id },
      data: { address: url, fingerprint, suppression: null, suppressedAt: null },
    });
  });
  return fingerprint.toString('hex');
}
