import { ECDH } from 'node:crypto';
import { z } from 'zod';
import { networkOf, takeTry, type ThrottleRule } from '../../../access/throttle.ts';
import type { PushKeys } from '../../../channels/push/encrypter.ts';
import type { Project, Subscriber } from '../../../generated/prisma/client.ts';
import type { LaneName } from '../../../ledger/lanes.ts';
import { fingerprintOf, recipientIdsFor } from '../../../ledger/recipients.ts';
import type { Transaction } from '../../../platform/database.ts';
import { inputError, line, parseInput } from '../../../platform/input.ts';
import type { Services } from '../../../platform/services.ts';
import { HOUR_MS } from '../../../platform/time.ts';
import { chosenFilters, signUpChoices, withNewChoice } from '../choices.ts';
import { lockRecipients, eraseSubscriber } from '../leave.ts';
import { requireAccess, type Visitor, visibleToVisitor } from '../visible.ts';
import { vapidOf, visitorsPushKey } from './keys.ts';

/** Roomy, because an office shares one address. */
const perClient: ThrottleRule = { name: 'push', limit: 60, windowMs: HOUR_MS };

/** Each push service is a lane. Made-up ones are limited, and cannot crowd out those of the usual browsers. */
const MAX_UNUSUAL_SERVICES = 20;
const usualService =
  /^https:\/\/(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|web\.push\.apple\.com|[\w-]+\.notify\.windows\.com)$/;

/** Only the browser knows its `auth` secret, which makes that the proof that a subscription is the caller's. */
const browser = z.object({
  endpoint: line(2000).pipe(z.url({ normalize: true, error: "Give the subscription's endpoint." })),
  auth: z.string().regex(/^[\w-]{22}$/, 'Give 16 bytes in base64url.'),
});

export const withKey = browser.extend({
  p256dh: z.string().refine(isOnCurve, 'Give a P-256 public key in base64url.'),
});
const newBrowser = signUpChoices.extend({ ...withKey.shape, applicationServerKey: z.string().nullish() });
export const renewal = browser
  .extend({ successor: withKey })
  .refine(
    ({ endpoint, successor }) => URL.parse(endpoint)?.origin === URL.parse(successor.endpoint)?.origin,
    {
      path: ['successor', 'endpoint'],
      error: 'It must be at the same push service.',
    },
  );

/** Subscribes a browser at once: granting the permission was its confirmation. Doing so again changes its choices. */
export async function subscribeBrowser(
  services: Services,
  project: Project,
  input: unknown,
  { ip, viewer }: Visitor,
): Promise<void> {
  const { db, vault, clock } = services;
  const { endpoint, auth, p256dh, applicationServerKey, language, timeZone, ...asked } = parseInput(
    newBrowser,
    input,
  );
  await requireUsable(services, project, { endpoint, applicationServerKey });
  if (!(await visitorsPushKey(services, project.id)))
    throw inputError('NOT_ALLOWED', ['project'], 'Web push is off for visitors.');
  if (!(await takeTry(services, perClient, `${project.id} ${networkOf(ip ?? '')}`))) {
    throw inputError('THROTTLED', null, 'Too many tries. Try again later.');
  }
  await requireAccess(db, project, viewer);
  const filters = await chosenFilters(db, project, asked, await visibleToVisitor(db, project, viewer));

  await db.$transaction(async (tx) => {
    const id = await recipientFor(services, tx, project, endpoint);
    const known = await tx.subscriber.findUnique({ where: { id } });
    const current = known?.state === 'ACTIVE' ? known : null;
    if (current && !isProven(services, current, auth)) {
      throw inputError('NOT_ALLOWED', ['auth'], 'This endpoint is subscribed with other keys.');
    }
    const chosen = {
      ...withNewChoice(current, filters),
      state: 'ACTIVE' as const,
      credentials: vault.seal({ p256dh, auth } satisfies PushKeys),
      language,
      timeZone,
      signedUpAs: viewer ?? current?.signedUpAs ?? null,
      confirmedAt: current?.confirmedAt ?? clock.now(),
    };
    await tx.subscriber.upsert({
      where: { id },
      create: { id, projectId: project.id, source: 'SIGN_UP', createdAt: clock.now(), ...chosen },
      update: chosen,
    });
    await tx.recipient.update({
      where: { id },
      data: { address: endpoint, suppression: null, suppressedAt: null },
    });
  });
}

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

/** The caller's own subscription. One that is somebody else's looks like none. */
export async function subscriptionOfBrowser(
  services: Services,
  project: Project,
  input: unknown,
): Promise<Subscriber | null> {
  const { endpoint, auth } = parseInput(browser, input);
  const fingerprint = fingerprintOf(services.vault, project.id, 'push', endpoint);
  const subscriber = await services.db.subscriber.findFirst({
    where: { recipient: { fingerprint }, state: 'ACTIVE' },
  });
  return subscriber && isProven(services, subscriber, auth) ? subscriber : null;
}

export async function unsubscribeBrowser(
  services: Services,
  project: Project,
  input: unknown,
): Promise<void> {
  const subscriber = await subscriptionOfBrowser(services, project, input);
  if (subscriber) await eraseSubscriber(services, subscriber.id);
}

/** A browser may replace its subscription unasked. The subscriber stays the same, with its choices and what it is owed. */
export async function renewBrowser(services: Services, project: Project, input: unknown): Promise<void> {
  const { db, vault } = services;
  const { successor, ...old } = parseInput(renewal, input);
  const { endpoint, ...keys } = successor;
  const subscriber = await subscriptionOfBrowser(services, project, old);
  if (!subscriber) throw inputError('NOT_FOUND', ['endpoint'], 'There is no such subscription.');

  const fingerprint = fingerprintOf(vault, project.id, 'push', endpoint);
  if (await db.recipient.count({ where: { fingerprint, id: { not: subscriber.id } } }))
    throw inputError('TAKEN', ['successor', 'endpoint'], 'This endpoint is known already.');
  await db.subscriber.update({
    where: { id: subscriber.id },
    data: {
      credentials: vault.seal(keys satisfies PushKeys),
      recipient: { update: { address: endpoint, fingerprint } },
    },
  });
}

/** The endpoint's recipient, locked. */
async function recipientFor(
  { vault }: Services,
  tx: Transaction,
  project: Project,
  endpoint: string,
): Promise<number> {
  const lane = await pushLane(tx, project, endpoint);
  const id = (await recipientIdsFor(vault, tx, lane, [endpoint])).get(endpoint) as number;
  await lockRecipients(tx, [id]);
  return id;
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
