import type { Engagement, Project, Reading, Viewer } from '../../generated/prisma/client.ts';
import { fingerprintOf, hexOf } from '../../ledger/recipients.ts';
import type { Services } from '../../platform/services.ts';
import { standingsOf } from '../customers/standing.ts';
import { mailPerson } from '../personal.ts';
import { subscriberKindOf } from './kinds.ts';
import { datedLink, type LinkedSubscriber, readDatedLink, subscriberByFingerprint } from './links.ts';
import { answersOf, type OwnAnswer } from './own-answers.ts';
import { type Visible, visibleToSubscriber } from './visible.ts';

type Action = 'unsubscribe' | 'my-data';

/** An address's confirmed subscriptions: its own, and those whose contact it is. */
export async function subscriptionsOf(
  { db, vault }: Services,
  { id: projectId }: Pick<Project, 'id'>,
  address: string,
): Promise<LinkedSubscriber[]> {
  const own = await subscriberByFingerprint(db, fingerprintOf(vault, projectId, 'email', address));
  const others = await db.subscriber.findMany({
    where: { projectId, contact: address, state: 'ACTIVE' },
    include: { recipient: true, project: true },
    orderBy: { id: 'asc' },
  });
  return own?.state === 'ACTIVE' ? [own, ...others] : others;
}

/** Mails a 7-day link to someone who has no mail of ours at hand. False if they have no confirmed subscription. */
export async function mailOwnLink(
  services: Services,
  project: Project,
  action: Action,
  address: string,
): Promise<boolean> {
  const [first] = await subscriptionsOf(services, project, address);
  if (!first) return false;
  const fingerprint = fingerprintOf(services.vault, project.id, 'email', address);
  await services.db.$transaction((tx) =>
    mailPerson(services, tx, project, {
      type: action === 'unsubscribe' ? 'subscription.unsubscribe' : 'subscription.data_request',
      address,
      link: datedLink(services, project, action, hexOf(fingerprint)),
      language: first.language,
      timeZone: first.timeZone,
    }),
  );
  return true;
}

/** What such a link leads to. Empty once every subscription has ended. */
export async function subscriptionsOfToken(
  services: Services,
  project: Project,
  action: Action,
  token: string,
): Promise<LinkedSubscriber[] | 'expired' | 'invalid'> {
  const link = readDatedLink(services, project, action, token);
  if (!link) return 'invalid';
  if (link.expired) return 'expired';
  return subscriptionsOfFingerprint(services, project, link.subject);
}

export async function subscriptionsOfFingerprint(
  services: Services,
  project: Pick<Project, 'id'>,
  fingerprint: string,
): Promise<LinkedSubscriber[]> {
  const address = await addressOf(services, project, Buffer.from(fingerprint, 'hex'));
  return address ? subscriptionsOf(services, project, address) : [];
}

async function addressOf(
  { db, vault }: Services,
  { id: projectId }: Pick<Project, 'id'>,
  fingerprint: Buffer<ArrayBuffer>,
): Promise<string | null | undefined> {
  const named = await db.recipient.findUnique({ where: { fingerprint }, include: { subscriber: true } });
  if (named?.address) return named.subscriber?.contact ?? named.address;
  // Ending one subscription erases the recipient, while the address may be the contact of another.
  const webhooks = await db.subscriber.groupBy({
    by: ['contact'],
    where: { projectId, contact: { gt: '' } },
  });
  return webhooks.find(({ contact }) =>
    fingerprintOf(vault, projectId, 'email', contact!).equals(fingerprint),
  )?.contact;
}

export interface Filters {
  components: string[];
  groups: string[];
  incidents: string[];
  onlyIncidents: boolean;
  minSeverity: LinkedSubscriber['minSeverity'];
  topics: LinkedSubscriber['topics'];
  digestHour: number | null;
  criticalAtOnce: boolean;
}

/** All that is stored of a subscription, but for its secret. */
export interface OwnData extends Pick<
  LinkedSubscriber,
  'name' | 'contact' | 'signedUpAs' | 'source' | 'createdAt' | 'confirmedAt' | 'language' | 'timeZone'
> {
  /** Such as `email` or `slack`. */
  channel: string;
  address: string | null;
  suppression: string | null;
  suppressedAt: Date | null;
  /** The names of those that they are in. */
  customerGroups: string[];
  /** Only if they have signed in to the page: when, and what their provider said of them. */
  viewer?: OwnViewer;
  filters: Filters;
  approvals: OwnAnswer[];
  /** Only where the project tracks opens and clicks. */
  tracking?: OwnEngagement;
}

export async function ownData(services: Services, subscriber: LinkedSubscriber): Promise<OwnData> {
  const { address, suppression, suppressedAt } = subscriber.recipient;
  const { name, contact, signedUpAs, source, createdAt, confirmedAt, language, timeZone } = subscriber;
  const { onlyIncidents, minSeverity, topics, digestHour, criticalAtOnce } = subscriber;
  const visible = await visibleToSubscriber(services.db, subscriber);
  const names = await namesFollowed(services, subscriber, visible);
  return {
    channel: subscriberKindOf(subscriber.recipient).name,
    address,
    contact,
    signedUpAs,
    name,
    source,
    createdAt,
    confirmedAt,
    suppression,
    suppressedAt,
    language,
    timeZone,
    customerGroups: await customerGroupsOf(services, subscriber),
    viewer: (await viewerOf(services, subscriber)) ?? undefined,
    filters: { ...names, onlyIncidents, minSeverity, topics, digestHour, criticalAtOnce },
    approvals: await answersOf(services.db, subscriber.id, visible),
    tracking: (await engagementOf(services, subscriber.id)) ?? undefined,
  };
}

async function customerGroupsOf({ db }: Services, { id, project }: LinkedSubscriber): Promise<string[]> {
  const groupIds = (await standingsOf(db, project, [id])).get(id)?.groupIds ?? [];
  const groups = await db.customerGroup.findMany({
    where: { id: { in: [...groupIds] } },
    orderBy: { name: 'asc' },
  });
  return groups.map(({ name }) => name);
}

export type OwnViewer = Pick<Viewer, 'signedInAt' | 'issuer' | 'claims'>;

/** Goes by the address that may ask for this data, which need not be that of whoever signed the subscription up. */
async function viewerOf(
  { db }: Services,
  { projectId, contact, recipient }: LinkedSubscriber,
): Promise<OwnViewer | null> {
  const address = contact ?? recipient.address;
  if (!address) return null;
  return db.viewer.findUnique({
    where: { projectId_address: { projectId, address } },
    select: { signedInAt: true, issuer: true, claims: true },
  });
}

export type FollowedNames = Pick<Filters, 'components' | 'groups' | 'incidents'>;

export async function namesFollowed(
  { db }: Services,
  { follows, incidents }: Pick<LinkedSubscriber, 'follows' | 'incidents'>,
  visible: Visible,
): Promise<FollowedNames> {
  const followed = {
    where: { id: { in: follows.filter((id) => visible.has(id)) } },
    orderBy: { position: 'asc' },
  } as const;
  return {
    components: (await db.component.findMany(followed)).map(({ name }) => name),
    groups: (await db.componentGroup.findMany(followed)).map(({ name }) => name),
    incidents: (await db.incident.findMany({ where: { id: { in: incidents }, retractedAt: null } }))
      .filter((incident) => visible.hasNotice(incident))
      .map(({ title }) => title),
  };
}

export interface OwnEngagement extends Pick<Engagement, 'firstMailedAt' | 'lastMailedAt' | 'lastActiveAt'> {
  readings: Pick<Reading, 'eventId' | 'measure' | 'at'>[];
}

/** All that tracking has stored of one subscriber. */
function engagementOf({ db }: Services, id: number): Promise<OwnEngagement | null> {
  return db.engagement.findUnique({
    where: { id },
    omit: { id: true, projectId: true },
    include: { readings: { omit: { subscriberId: true }, orderBy: [{ at: 'asc' }, { measure: 'asc' }] } },
  });
}
