import type { Project, Recipient, Subscriber } from '../../generated/prisma/client.ts';
import type { Decision } from '../../ledger/journal.ts';
import { hexOf } from '../../ledger/recipients.ts';
import type { Personal } from '../../messages/content.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { DAY_MS } from '../../platform/time.ts';
import { linksUrl } from '../../platform/urls.ts';
import type { PersonalMail } from '../personal.ts';

const PURPOSE = 'subscriber';

export const LINK_LIFETIME_MS = 7 * DAY_MS;

export type LinkedSubscriber = Subscriber & { recipient: Recipient; project: Project };

/** They never expire. They name the fingerprint, not the id, which a restored backup could give to someone else. */
export function subscriberUrls(
  { settings, vault }: Services,
  project: Pick<Project, 'linkHostname'>,
  fingerprint: string,
): Required<Pick<Personal, 'unsubscribeUrl' | 'preferencesUrl'>> {
  const token = vault.sign(PURPOSE, fingerprint);
  const base = linksUrl(settings, project);
  return {
    unsubscribeUrl: `${base}/hooks/unsubscribe/${token}`,
    preferencesUrl: `${base}/hooks/preferences/${token}`,
  };
}

export function urlsOf(
  services: Services,
  { project, recipient }: LinkedSubscriber,
): ReturnType<typeof subscriberUrls> {
  return subscriberUrls(services, project, hexOf(recipient.fingerprint));
}

/** The preferences page, as the button of a personal mail. */
export function preferencesLink(
  { settings }: Services,
  project: Project,
  fingerprint: string,
): PersonalMail['link'] {
  return { url: `${linksUrl(settings, project)}/hooks/preferences/`, purpose: PURPOSE, subject: fingerprint };
}

export function subscriberByFingerprint(
  db: Transaction,
  fingerprint: Recipient['fingerprint'],
): Promise<LinkedSubscriber | null> {
  return db.subscriber.findFirst({
    where: { recipient: { fingerprint } },
    include: { recipient: true, project: true },
  });
}

/** The subscriber that a link's token was made for. `invalid` if we did not sign it, `removed` if they no longer exist. */
export async function subscriberOfToken(
  services: Services,
  token: string,
): Promise<LinkedSubscriber | 'invalid' | 'removed'> {
  const fingerprint = services.vault.verify(PURPOSE, token);
  if (fingerprint === null) return 'invalid';
  return (await subscriberByFingerprint(services.db, Buffer.from(fingerprint, 'hex'))) ?? 'removed';
}

/** What using the link decides, read without the database. Null if we did not sign it. */
export function optOutOfSubscriberLink({ vault }: Services, token: string): Decision | null {
  const fingerprint = vault.verify(PURPOSE, token);
  return fingerprint ? { kind: 'unsubscribe', fingerprints: [fingerprint] } : null;
}

export type DatedAction = 'confirm' | 'unsubscribe' | 'my-data';

/** A link that lasts 7 days. It carries its own end, so it can say "expired" after what it named is purged. */
export function datedLink(
  { settings, clock }: Services,
  project: Project,
  action: DatedAction,
  subject: string,
): PersonalMail['link'] {
  return {
    url: `${linksUrl(settings, project)}/hooks/${action}/${project.slug}/`,
    purpose: `${action} ${project.id}`,
    subject: `${subject}_${clock.now().getTime() + LINK_LIFETIME_MS}`,
  };
}

/** Null if we did not sign it for this project and action. */
export function readDatedLink(
  { vault, clock }: Services,
  project: Pick<Project, 'id'>,
  action: DatedAction,
  token: string,
): { subject: string; expired: boolean } | null {
  const [subject, end] = vault.verify(`${action} ${project.id}`, token)?.split('_') ?? [];
  return subject ? { subject, expired: Number(end) <= clock.now().getTime() } : null;
}
