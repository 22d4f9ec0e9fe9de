import type { Project } from '../../generated/prisma/client.ts';
import { lockRecipients } from '../../ledger/recipient-locks.ts';
import { fingerprintOf, mailRecipientIds } from '../../ledger/recipients.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { standingAt } from '../customers/standing.ts';
import { mailPerson } from '../personal.ts';
import { areAlike, type ChosenFilters, withNewChoice } from './choices.ts';
import { endpointVariables } from './endpoints/health.ts';
import { identityOf } from './enlist.ts';
import type { SubscriberKind } from './kind.ts';
import { subscriberKindNamed } from './kinds.ts';
import { datedLink, LINK_LIFETIME_MS, type LinkedSubscriber, subscriberByFingerprint } from './links.ts';
import { type Identity, recogniseOptOuts } from './opt-outs.ts';

/** What a visitor asked for. With a `url` it is an endpoint, and `email` is its contact. */
export interface SignUpChoices extends ChosenFilters {
  /** The kind's name. Sign-ups that were stored without one are for e-mail or a webhook. */
  kind?: string;
  email: string;
  url?: string;
  name?: string | null;
  language: string | null;
  timeZone: string | null;
  /** It came too soon after a mail to get one of its own, so that mail's link confirms it. */
  isCorrection?: boolean;
}

export function kindIn({ kind, url }: SignUpChoices): SubscriberKind {
  return subscriberKindNamed(kind ?? (url ? 'webhook' : 'email'))!;
}

/** The address that the subscription would have. */
export function addressIn(signUpChoices: SignUpChoices): string {
  const { email, url } = signUpChoices;
  return url ? kindIn(signUpChoices).endpoint!.addressOf(url) : email;
}

function identityIn(signUpChoices: SignUpChoices): Identity {
  const channel = kindIn(signUpChoices).channel.kind;
  return identityOf({ channel, address: addressIn(signUpChoices), contact: signUpChoices.email });
}

/** The subscription that these choices are about, if it is being sent to. */
export async function runningSubscription(
  { vault }: Services,
  tx: Transaction,
  projectId: string,
  signUpChoices: SignUpChoices,
): Promise<LinkedSubscriber | null> {
  const { channel, identity } = identityIn(signUpChoices);
  const fingerprint = fingerprintOf(vault, projectId, channel, identity);
  const subscriber = await subscriberByFingerprint(tx, fingerprint);
  return subscriber?.state === 'ACTIVE' && !subscriber.recipient.suppression ? subscriber : null;
}

function changesNothing(running: LinkedSubscriber | null, signUpChoices: SignUpChoices): boolean {
  return running !== null && areAlike(running, withNewChoice(running, signUpChoices));
}

export async function isAlreadySubscribed(
  services: Services,
  projectId: string,
  signUpChoices: SignUpChoices,
): Promise<boolean> {
  return changesNothing(
    await runningSubscription(services, services.db, projectId, signUpChoices),
    signUpChoices,
  );
}

/**
 * Stores a sign-up and mails its link. Nothing that the visitor typed goes into the mail.
 * False if they have what they ask for, or have no access to a private page.
 */
export async function askToConfirm(
  services: Services,
  project: Project,
  { id, signUpChoices, askedAt }: { id: string; signUpChoices: SignUpChoices; askedAt: Date },
): Promise<boolean> {
  const { db, vault } = services;
  const running = await runningSubscription(services, db, project.id, signUpChoices);
  if (changesNothing(running, signUpChoices)) return false;
  const { email: address, url, language, timeZone } = signUpChoices;
  if (!(await standingAt(db, project, address)).hasAccess) return false;

  await db.$transaction(async (tx) => {
    await recogniseOptOuts(vault, tx, project.id, [identityIn(signUpChoices)]);
    const recipientId = (await mailRecipientIds(vault, tx, project.id, [address])).get(address)!;
    await lockRecipients(tx, [recipientId]);
    const { count } = await tx.signUp.createMany({
      data: {
        id,
        recipientId,
        signUpChoices: vault.seal(signUpChoices),
        purgeAt: new Date(askedAt.getTime() + LINK_LIFETIME_MS),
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
          createdAt: askedAt,
        },
        skipDuplicates: true,
      });
    }
    if (signUpChoices.isCorrection) return;
    await mailPerson(services, tx, project, {
      type: 'subscription.confirmation',
      address,
      link: datedLink(services, project, 'confirm', id),
      data: { ...endpointVariables(kindIn(signUpChoices)), subscribed: running !== null },
      language,
      timeZone,
    });
  });
  return true;
}
