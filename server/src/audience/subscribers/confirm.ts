import type { Project, SignUp, Subscriber } from '../../generated/prisma/client.ts';
import { noteApplied } from '../../ledger/journal.ts';
import { lockRecipients } from '../../ledger/recipient-locks.ts';
import { hexOf } from '../../ledger/recipients.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { DAY_MS } from '../../platform/time.ts';
import { standingAt } from '../customers/standing.ts';
import { areAlike, widened } from './choices.ts';
import { endpointRecipientIds } from './endpoints/endpoint.ts';
import { asStored, type Newcomer } from './enlist.ts';
import { subscriberKindOf } from './kinds.ts';
import { blank } from './leave.ts';
import { type LinkedSubscriber, readDatedLink } from './links.ts';
import { newestChoices } from './open-sign-ups.ts';
import { kindIn, runningSubscription, type SignUpChoices } from './sign-up.ts';
import { resetAddressThrottle } from './throttles.ts';

const USED_LINK_MS = 30 * DAY_MS;

const linked = { include: { recipient: true, project: true } } as const;

export interface OpenSignUp {
  state: 'open';
  signUp: SignUp;
  /** The subscription as it would be once confirmed. A running one is only ever widened. */
  signUpChoices: SignUpChoices;
  /** Names these choices, so that nobody confirms others than they were shown. */
  version: string;
  signUpIds: string[];
  running: LinkedSubscriber | null;
}

export type SignUpLink =
  | OpenSignUp
  | { state: 'subscribed'; subscriber: LinkedSubscriber; isNews?: boolean }
  | { state: 'expired' | 'invalid' };

export async function signUpOfToken(
  services: Services,
  project: Project,
  token: string,
  tx: Transaction = services.db,
): Promise<SignUpLink> {
  const link = readDatedLink(services, project, 'confirm', token);
  if (!link) return { state: 'invalid' };
  const signUp = await tx.signUp.findUnique({ where: { id: link.subject }, include: { subscriber: linked } });
  if (signUp?.subscriber) return { state: 'subscribed', subscriber: signUp.subscriber };
  if (link.expired) return { state: 'expired' };
  if (!signUp?.signUpChoices) return { state: 'invalid' };

  const { signUpChoices: asked, signUpIds } = await newestChoices(services, tx, signUp);
  if (!(await standingAt(tx, project, asked.email)).hasAccess) return { state: 'invalid' };
  const running = await runningSubscription(services, tx, project.id, asked);
  const signUpChoices = running ? { ...asked, ...widened(running, asked) } : asked;
  if (running && areAlike(running, signUpChoices)) return { state: 'subscribed', subscriber: running };
  const { kind, url, name, follows, incidents, onlyIncidents } = signUpChoices;
  const shown = JSON.stringify([kind, url, name, follows, incidents, onlyIncidents]);
  const version = services.vault.hash('signUpChoices', shown).toString('hex');
  return { state: 'open', signUp, signUpChoices, version, signUpIds, running };
}

/** Gives what the link leads to afterwards. It is still open if the choices are no longer the `shownVersion`. */
export async function confirmSignUp(
  services: Services,
  project: Project,
  token: string,
  shownVersion?: string,
): Promise<SignUpLink> {
  const outcome = await services.db.$transaction(async (tx): Promise<SignUpLink> => {
    const unlocked = await signUpOfToken(services, project, token, tx);
    if (unlocked.state !== 'open') return unlocked;
    await lockRecipients(tx, [unlocked.signUp.recipientId]);
    const link = await signUpOfToken(services, project, token, tx);
    if (link.state !== 'open' || (shownVersion && shownVersion !== link.version)) return link;

    const { signUp, signUpChoices, running, signUpIds } = link;
    const id = running?.id ?? (await begin(services, tx, project, signUp, signUpChoices));
    const purgeAt = new Date(services.clock.now().getTime() + USED_LINK_MS);
    await tx.signUp.updateMany({
      where: { id: { in: signUpIds } },
      data: { signUpChoices: null, subscriberId: id, purgeAt },
    });
    const { follows, incidents, onlyIncidents, name } = signUpChoices;
    const data = { follows, incidents, onlyIncidents, name: name ?? undefined };
    const subscriber = await tx.subscriber.update({ where: { id }, data, ...linked });
    return { state: 'subscribed', subscriber, isNews: true };
  });
  if (outcome.state !== 'subscribed') return outcome;
  const fingerprints = [hexOf(outcome.subscriber.recipient.fingerprint)];
  if (outcome.isNews) await noteApplied(services, { kind: 'subscribe', fingerprints });
  await resetAddressThrottle(services, outcome.subscriber);
  return outcome;
}

async function begin(
  services: Services,
  tx: Transaction,
  { id: projectId }: Project,
  signUp: SignUp,
  signUpChoices: SignUpChoices,
): Promise<number> {
  const { email, url, language, timeZone } = signUpChoices;
  const channel = kindIn(signUpChoices).channel.kind;
  const stored = asStored(services.vault, { channel, address: url ?? email, contact: email });
  const [id] = url
    ? await endpointRecipientIds(services.vault, tx, { projectId, channel }, [stored])
    : [signUp.recipientId];
  await startSubscription(services, tx, { id: id!, projectId, ...stored, language, timeZone });
  return id!;
}

type Confirmed = Pick<Newcomer, 'channel' | 'address' | 'contact' | 'credentials' | 'language' | 'timeZone'> &
  Pick<Subscriber, 'id' | 'projectId'>;

/** The owner's own confirmation also lifts an earlier opt-out or suppression. */
export async function startSubscription(
  { clock }: Services,
  tx: Transaction,
  { id, projectId, channel, address, ...details }: Confirmed,
): Promise<void> {
  const now = clock.now();
  const { defaults, endpoint } = subscriberKindOf({ channel });
  const columns = {
    ...blank,
    ...defaults,
    ...details,
    freshStartAt: endpoint ? now : null,
    state: 'ACTIVE',
    source: 'SIGN_UP',
    confirmedAt: now,
  } as const;
  await tx.recipient.update({ where: { id }, data: { address, suppression: null, suppressedAt: null } });
  await tx.subscriber.upsert({
    where: { id },
    create: { id, projectId, createdAt: now, ...columns },
    update: columns,
  });
}
