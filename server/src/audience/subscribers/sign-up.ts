import type { Project, SignUp } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { DAY_MS } from '../../platform/time.ts';
import { mailPerson } from '../personal.ts';
import { fingerprintOf, mailRecipientIds } from '../recipients.ts';
import { blank, forgetAddresses, lockRecipients } from './leave.ts';
import {
  datedLink,
  LINK_LIFETIME_MS,
  type LinkedSubscriber,
  readDatedLink,
  subscriberByFingerprint,
} from './links.ts';
import { type Identity, recogniseOptOuts } from './opt-outs.ts';
import { newWebhookCredentials, WEBHOOK_CHANNEL, webhookIdentity, webhookRecipientIds } from './webhooks.ts';
import type { WishedFilters } from './wishes.ts';

const USED_LINK_MS = 30 * DAY_MS;
const PURGE_PAGE = 500;

/** What a visitor asked for. With a `url` it is a webhook, and `email` is its contact. */
export interface Wishes extends WishedFilters {
  email: string;
  url?: string;
  name?: string | null;
  language: string | null;
  timeZone: string | null;
}

function identityOf({ email, url }: Wishes): Identity {
  return url
    ? { channel: WEBHOOK_CHANNEL, identity: webhookIdentity({ url, contact: email }) }
    : { channel: 'email', identity: email };
}

/** The subscription that these wishes are about, if it is being sent to. */
async function runningSubscription(
  { vault }: Services,
  tx: Transaction,
  projectId: string,
  wishes: Wishes,
): Promise<LinkedSubscriber | null> {
  const { channel, identity } = identityOf(wishes);
  const fingerprint = fingerprintOf(vault, projectId, channel, identity);
  const subscriber = await subscriberByFingerprint(tx, fingerprint);
  return subscriber?.state === 'ACTIVE' && !subscriber.recipient.suppression ? subscriber : null;
}

/** A sign-up can add an incident to a running subscription, or widen one that is for incidents only. Nothing else. */
function addsNothing(running: LinkedSubscriber | null, wishes: Wishes): boolean {
  if (!running) return false;
  return wishes.onlyIncidents
    ? wishes.incidents.every((id) => running.incidents.includes(id))
    : !running.onlyIncidents;
}

export async function isAlreadySubscribed(
  services: Services,
  projectId: string,
  wishes: Wishes,
): Promise<boolean> {
  return addsNothing(await runningSubscription(services, services.db, projectId, wishes), wishes);
}

/** Stores a sign-up and mails its link. Nothing that the visitor typed goes into the mail. */
export async function askToConfirm(
  services: Services,
  project: Project,
  id: string,
  wishes: Wishes,
): Promise<void> {
  const { db, vault, clock } = services;
  if (await isAlreadySubscribed(services, project.id, wishes)) return;
  const { email: address, url, language, timeZone } = wishes;
  const now = clock.now();

  await db.$transaction(async (tx) => {
    await recogniseOptOuts(vault, tx, project.id, [identityOf(wishes)]);
    const recipientId = (await mailRecipientIds(vault, tx, project.id, [address])).get(address)!;
    await lockRecipients(tx, [recipientId]);
    const { count } = await tx.signUp.createMany({
      data: {
        id,
        recipientId,
        wishes: vault.seal(wishes),
        purgeAt: new Date(now.getTime() + LINK_LIFETIME_MS),
      },
      skipDuplicates: true,
    });
    if (count === 0) return;
    if (!url) {
      await tx.subscriber.createMany({
        data: {
          id: recipientId,
          projectId: project.id,
          state: 'UNCONFIRMED',
          source: 'SIGN_UP',
          createdAt: now,
        },
        skipDuplicates: true,
      });
    }
    await mailPerson(services, tx, project, {
      type: 'subscription.confirmation',
      address,
      link: datedLink(services, project, 'confirm', id),
      data: url ? { webhook: true } : undefined,
      language,
      timeZone,
    });
  });
}

export interface OpenSignUp {
  state: 'open';
  signUp: SignUp;
  wishes: Wishes;
}

export type SignUpLink =
  OpenSignUp | { state: 'used'; language: string | null } | { state: 'expired' | 'invalid' };

export async function signUpOfToken(
  services: Services,
  project: Project,
  token: string,
): Promise<SignUpLink> {
  const link = readDatedLink(services, project, 'confirm', token);
  if (!link) return { state: 'invalid' };
  const signUp = await services.db.signUp.findUnique({
    where: { id: link.subject },
    include: { subscriber: true },
  });
  if (signUp?.subscriber) return { state: 'used', language: signUp.subscriber.language };
  if (link.expired) return { state: 'expired' };
  if (!signUp?.wishes) return { state: 'invalid' };
  return { state: 'open', signUp, wishes: services.vault.unseal(signUp.wishes) as Wishes };
}

export interface Confirmed {
  subscriber: LinkedSubscriber;
  /** It began just now, rather than being added to. */
  isNew: boolean;
}

/** Null if there was nothing left to do, as after a double click. */
export function confirmSignUp(
  services: Services,
  project: Project,
  { signUp, wishes }: OpenSignUp,
): Promise<Confirmed | null> {
  return services.db.$transaction(async (tx) => {
    await lockRecipients(tx, [signUp.recipientId]);
    if (!(await tx.signUp.count({ where: { id: signUp.id, wishes: { not: null } } }))) return null;

    const running = await runningSubscription(services, tx, project.id, wishes);
    const id = running?.id ?? (await begin(services, tx, project, signUp, wishes));
    const isSpent = addsNothing(running, wishes);
    if (running && !isSpent) await addTo(tx, running, wishes);

    const purgeAt = new Date(services.clock.now().getTime() + USED_LINK_MS);
    await tx.signUp.update({ where: { id: signUp.id }, data: { wishes: null, subscriberId: id, purgeAt } });
    if (isSpent) return null;
    const include = { recipient: true, project: true } as const;
    return { subscriber: await tx.subscriber.findUniqueOrThrow({ where: { id }, include }), isNew: !running };
  });
}

/** The owner's own confirmation also lifts an earlier opt-out or suppression. */
async function begin(
  { vault, clock }: Services,
  tx: Transaction,
  { id: projectId }: Project,
  signUp: SignUp,
  { email, url, ...choices }: Wishes,
): Promise<number> {
  const now = clock.now();
  const [id] = url
    ? await webhookRecipientIds(vault, tx, projectId, [{ url, contact: email }])
    : [signUp.recipientId];
  const columns = {
    ...blank,
    ...(url && { contact: email, credentials: newWebhookCredentials(vault), freshStartAt: now }),
    ...choices,
    state: 'ACTIVE',
    source: 'SIGN_UP',
    confirmedAt: now,
  } as const;
  await tx.recipient.update({
    where: { id },
    data: { address: url ?? email, suppression: null, suppressedAt: null },
  });
  await tx.subscriber.upsert({
    where: { id },
    create: { id: id!, projectId, createdAt: now, ...columns },
    update: columns,
  });
  return id!;
}

async function addTo(tx: Transaction, running: LinkedSubscriber, wishes: Wishes): Promise<void> {
  const { incidents, follows, name } = wishes;
  await tx.subscriber.update({
    where: { id: running.id },
    data: wishes.onlyIncidents
      ? { incidents: { push: incidents } }
      : { onlyIncidents: false, follows, name: name ?? undefined },
  });
}

/** Removes sign-ups that expired or were used long ago, and with them every trace of an address that never confirmed. */
export async function purgeSignUps({ db, clock }: Services): Promise<void> {
  const query = { where: { purgeAt: { lte: clock.now() } }, take: PURGE_PAGE };
  for (let due; (due = await db.signUp.findMany(query)).length > 0;) {
    const signUpIds = due.map(({ id }) => id);
    const ids = due.map(({ recipientId }) => recipientId);
    await db.$transaction(async (tx) => {
      await lockRecipients(tx, ids);
      await tx.signUp.deleteMany({ where: { id: { in: signUpIds } } });
      await tx.subscriber.deleteMany({
        where: {
          id: { in: ids },
          state: 'UNCONFIRMED',
          source: 'SIGN_UP',
          recipient: { signUps: { none: {} } },
        },
      });
      // Anyone can enter a member's address in the form, which must not take it out of the team's history.
      const team = await tx.delivery.groupBy({
        by: ['recipientId'],
        where: { recipientId: { in: ids }, reason: { in: ['MEMBER', 'COPY', 'ROUTE'] } },
      });
      await forgetAddresses(
        tx,
        ids.filter((id) => !team.some(({ recipientId }) => recipientId === id)),
      );
    });
  }
}
