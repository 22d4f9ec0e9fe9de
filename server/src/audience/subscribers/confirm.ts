import type { Project, SignUp } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { DAY_MS } from '../../platform/time.ts';
import { blank, lockRecipients } from './leave.ts';
import { type LinkedSubscriber, readDatedLink } from './links.ts';
import { addsNothing, runningSubscription, type Wishes } from './sign-up.ts';
import { newWebhookCredentials, webhookRecipientIds } from './webhooks.ts';

const USED_LINK_MS = 30 * DAY_MS;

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
