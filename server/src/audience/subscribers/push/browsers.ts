import { z } from 'zod';
import { networkOf, takeTry, type ThrottleRule } from '../../../access/throttle.ts';
import type { PushKeys } from '../../../channels/push/encrypter.ts';
import type { Project, Subscriber } from '../../../generated/prisma/client.ts';
import { lockRecipients } from '../../../ledger/recipient-locks.ts';
import { fingerprintOf, recipientIdsFor } from '../../../ledger/recipients.ts';
import type { Transaction } from '../../../platform/database.ts';
import { inputError, parseInput } from '../../../platform/input.ts';
import type { Services } from '../../../platform/services.ts';
import { HOUR_MS } from '../../../platform/time.ts';
import { chosenFilters, signUpChoices, withNewChoice } from '../choices.ts';
import { eraseSubscriber } from '../leave.ts';
import { requireAccess, type Visitor, visibleToVisitor } from '../visible.ts';
import { visitorsPushKey } from './keys.ts';
import { browser, isProven, pushLane, renewal, requireUsable, withKey } from './subscription.ts';

/** Roomy, because an office shares one address. */
const perClient: ThrottleRule = { name: 'push', limit: 60, windowMs: HOUR_MS };

const newBrowser = signUpChoices.extend({ ...withKey.shape, applicationServerKey: z.string().nullish() });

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
