import { ECDH } from 'node:crypto';
import { z } from 'zod';
import type { PushKeys } from '../../../channels/push/encrypter.ts';
import type { Project, Subscriber } from '../../../generated/prisma/client.ts';
import type { LaneName } from '../../../ledger/lanes.ts';
import type { Transaction } from '../../../platform/database.ts';
import { inputError, line } from '../../../platform/input.ts';
import type { Services } from '../../../platform/services.ts';
import { vapidOf } from './keys.ts';

// A browser's push subscription, be it a visitor's or a member's.

/** Each push service is a lane. Made-up ones are limited, and cannot crowd out those of the usual browsers. */
const MAX_UNUSUAL_SERVICES = 20;

const usualService =
  /^https:\/\/(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|web\.push\.apple\.com|[\w-]+\.notify\.windows\.com)$/;

/** Only the browser knows its `auth` secret, which makes that the proof that a subscription is the caller's. */
export const browser = z.object({
  endpoint: line(2000).pipe(z.url({ normalize: true, error: "Give the subscription's endpoint." })),
  auth: z.string().regex(/^[\w-]{22}$/, 'Give 16 bytes in base64url.'),
});

export const withKey = browser.extend({
  p256dh: z.string().refine(isOnCurve, 'Give a P-256 public key in base64url.'),
});

export const renewal = browser
  .extend({ successor: withKey })
  .refine(
    ({ endpoint, successor }) => URL.parse(endpoint)?.origin === URL.parse(successor.endpoint)?.origin,
    {
      path: ['successor', 'endpoint'],
      error: 'It must be at the same push service.',
    },
  );

/** Refuses a subscription to which the project could not push. */
export async function requireUsable(
  services: Services,
  project: Project,
  { endpoint, applicationServerKey }: { endpoint: string; applicationServerKey?: string | null },
): Promise<void> {
  const refusal = services.http.subscribers.refusal(endpoint);
  if (refusal) throw inputError('INVALID', ['endpoint'], refusal);
  const vapid = await vapidOf(services, project.id);
  if (!vapid) throw inputError('NOT_ALLOWED', ['project'], 'Web push is off.');
  if (applicationServerKey && applicationServerKey !== vapid.publicKey) {
    throw inputError(
      'NOT_FOUND',
      ['applicationServerKey'],
      'This key was replaced. Subscribe with the new one.',
    );
  }
}

export async function pushLane(tx: Transaction, project: Project, endpoint: string): Promise<LaneName> {
  const { origin } = new URL(endpoint);
  const where = { projectId: project.id, channel: 'push' };
  if (!usualService.test(origin)) {
    const unusual = (await tx.lane.findMany({ where }))
      .map(({ key }) => key)
      .filter((key) => !usualService.test(key));
    if (unusual.length >= MAX_UNUSUAL_SERVICES && !unusual.includes(origin)) {
      throw inputError('TOO_MANY', ['endpoint'], 'This project takes no further push services.');
    }
  }
  return { ...where, key: origin };
}

/** Compares keyed hashes, so that the time taken tells nothing of the secret. */
export function isProven(
  { vault }: Services,
  { credentials }: Pick<Subscriber, 'credentials'>,
  auth: string,
): boolean {
  const stored = vault.unseal(credentials as string) as PushKeys;
  return vault.hash('push', stored.auth).equals(vault.hash('push', auth));
}

function isOnCurve(key: string): boolean {
  try {
    return ECDH.convertKey(key, 'prime256v1', 'base64url', 'base64url', 'uncompressed') === key;
  } catch {
    return false;
  }
}
