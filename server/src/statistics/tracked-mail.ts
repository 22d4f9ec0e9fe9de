import type pg from 'pg';
import type { Sending } from '../audience/audience.ts';
import type { Message } from '../channels/channel.ts';
import type { Project } from '../generated/prisma/client.ts';
import type { Content } from '../messages/content.ts';
import { trackedContent } from '../messages/tracking.ts';
import type { Services } from '../platform/services.ts';
import { linksUrl } from '../platform/urls.ts';

type Words = Pick<Message, 'content' | 'personal'>;

/** One tracked version of each rendering, so that it too is encoded once for all its readers. */
const versions = new WeakMap<Content, Content>();

/**
 * Marks a subscriber's status mail, if its project tracks. A captured mail is not marked, since it is the team that
 * opens it.
 */
export function withTracking(services: Services, { delivery, event, lane }: Sending, words: Words): Words {
  const isTracked = lane.project.tracking && delivery.reason === 'SUBSCRIBER' && words.content.mail;
  if (!isTracked || event.rehearsal || lane.captured) return words;

  const content = versions.get(words.content) ?? mark(services, lane.project, event.id, words.content);
  versions.set(words.content, content);
  const trackingToken = services.vault.sign(`reader ${event.id}`, delivery.fingerprint);
  return { content, personal: { ...words.personal, trackingToken } };
}

/** Counts marked mails that have just been sent, and notes that their readers were mailed. */
export async function noteTrackedMail(client: pg.PoolClient, deliveryIds: string[]): Promise<void> {
  // Whoever is locked may be leaving, and is passed over: sending never waits for them.
  await client.query(
    `WITH sent AS (
       SELECT d."recipientId", e.id AS "eventId", e."projectId", e."createdAt"
       FROM "Delivery" d JOIN "Event" e ON e.id = d."eventId" JOIN "Project" p ON p.id = e."projectId"
       WHERE d.id = ANY ($1) AND p.tracking
     ), mailed AS (
       INSERT INTO "Engagement" (id, "projectId", "firstMailedAt", "lastMailedAt")
       SELECT id, "projectId", now(), now() FROM "Subscriber"
       WHERE state = 'ACTIVE' AND id = ANY (ARRAY(SELECT "recipientId" FROM sent))
       ORDER BY id FOR SHARE SKIP LOCKED
       ON CONFLICT (id) DO UPDATE SET "lastMailedAt" = excluded."lastMailedAt"
     )
     SELECT count_daily("projectId", "createdAt", 'TRACKED', count(*)) FROM sent GROUP BY "eventId", "projectId", "createdAt"`,
    [deliveryIds],
  );
}

/** A link carries its own target, so it needs nothing that pruning removes. */
function mark({ settings, vault }: Services, project: Project, eventId: string, content: Content): Content {
  const base = linksUrl(settings, project);
  return trackedContent(content, {
    open: `${base}/hooks/open/${eventId}?by=`,
    click(target) {
      const to = vault.sign(`link ${eventId}`, Buffer.from(target).toString('base64url'));
      return `${base}/hooks/click/${eventId}?to=${to}&by=`;
    },
  });
}

/** Where a link leads. Null unless we signed it for this event's mail. */
export function targetOf({ vault }: Services, eventId: string, token: string): string | null {
  const encoded = vault.verify(`link ${eventId}`, token);
  return encoded && Buffer.from(encoded, 'base64url').toString();
}

/** The fingerprint of the reader that this event's mail was for. Null unless we signed it. */
export function readerOf({ vault }: Services, eventId: string, token: string): string | null {
  return vault.verify(`reader ${eventId}`, token);
}
