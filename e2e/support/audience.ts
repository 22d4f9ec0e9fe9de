import { createECDH, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ece from 'http_ece';
import { generateVapidKeys } from '../../server/src/channels/push/vapid.ts';
import { newSigningSecrets } from '../../server/src/channels/webhook/signing.ts';
import { Vault } from '../../server/src/platform/vault.ts';
import type { Belfry } from './belfry.ts';

const browser = createECDH('prime256v1');

export const pushKeys = {
  p256dh: browser.generateKeys('base64url'),
  auth: randomBytes(16).toString('base64url'),
};
export const vapid = { ...generateVapidKeys(), subject: 'mailto:status@example.com' };
export const signing = newSigningSecrets();

/** Decrypts a push message as the browser would. */
export function readPush(body: Buffer) {
  return JSON.parse(
    ece.decrypt(body, { version: 'aes128gcm', privateKey: browser, authSecret: pushKeys.auth }).toString(),
  );
}

const credentialsFor = {
  email: () => null,
  sms: () => null,
  push: () => pushKeys,
  subscriberWebhook: () => ({ signing }),
  subscriberSlack: (url: string) => ({ url }),
};

export async function createProject(belfry: Belfry, slug: string): Promise<string> {
  const { projectCreate } = await belfry.graphql(
    `mutation ($slug: String!) { projectCreate(input: { slug: $slug, name: "Shop" }) { project { id } userErrors { message } } }`,
    { slug },
  );
  return projectCreate.project.id;
}

/**
 * Writes many confirmed subscribers straight into the database, since each would have to sign up on their own.
 * `%s` in the address stands for a number from 1 to `count`. Slack channels are added one at a time.
 */
export async function addAudience(
  belfry: Belfry,
  projectId: string,
  { channel, address, count }: { channel: keyof typeof credentialsFor; address: string; count: number },
) {
  const vault = new Vault(readFileSync(join(belfry.dataDir, 'secret-key'), 'utf8').trim());
  const credentials = credentialsFor[channel](address);
  const laneKey = channel === 'push' ? new URL(address).origin : '';
  if (channel === 'push') {
    await belfry.sql(`INSERT INTO "Provider" VALUES ($1, 'push', $2)`, [projectId, vault.seal(vapid)]);
  }
  await belfry.sql(
    `WITH lane AS (
       INSERT INTO "Lane" ("projectId", channel, key) VALUES ($1, $2, $3)
       ON CONFLICT ("projectId", channel, key) DO UPDATE SET key = excluded.key RETURNING id
     ), recipient AS (
       INSERT INTO "Recipient" ("projectId", channel, address, fingerprint, "laneId")
       SELECT $1, $2, format($4, n), decode(md5($1::text || format($4, n)), 'hex'), lane.id
       FROM lane, generate_series(1, $5::int) n RETURNING id
     )
     INSERT INTO "Subscriber" (id, "projectId", name, state, source, "confirmedAt", credentials)
     SELECT id, $1, 'Reader ' || id, 'ACTIVE', 'ADMIN', now(), $6 FROM recipient`,
    [projectId, channel, laneKey, address, count, credentials && vault.seal(credentials)],
  );
}
