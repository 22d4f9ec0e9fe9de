import type { Event, Rendering } from '../generated/prisma/client.ts';
import { progressOf } from '../ledger/progress.ts';
import type { Content, Personal } from '../messages/content.ts';
import { fill } from '../messages/passage.ts';
import type { Services } from '../platform/services.ts';
import { readersOf } from './renderings.ts';

/** A stored rendering, for the team to read. */
export interface SentMessage extends Pick<Content, 'title' | 'text' | 'facts' | 'sections'> {
  id: number;
  medium: string;
  readers: string;
  language: string;
  timeZone: string;
  html: string | null;
  attachments: string[];
}

/** A rendering has gaps where one reader's name and links go. Those would let a colleague act in their name. */
function standIns(link: string): Personal {
  return {
    name: '[name]',
    unsubscribeUrl: link,
    preferencesUrl: link,
    actionUrl: link,
    acknowledgeUrl: link,
  };
}

export function asSent({ id, variant, content }: Rendering): SentMessage {
  const { title, text, facts, sections, mail } = content as unknown as Content;
  return {
    id,
    ...readersOf(variant),
    title,
    text: mail ? fill(mail.text, standIns('[personal link]'), 'text') : text,
    html: mail ? fill(mail.html, standIns('#'), 'html') : null,
    facts: mail ? [] : facts,
    sections: mail ? [] : sections,
    attachments: mail?.attachments?.map(({ filename }) => filename) ?? [],
  };
}

export interface MessageTotal {
  message: SentMessage;
  /** Null where deliveries from before this was recorded may have got it. */
  sent: number | null;
}

/** Each wording of an event, oldest first, and how many got it. That outlives the deliveries. */
export async function messagesOf({ db, ledgerDb }: Services, { id }: Event): Promise<MessageTotal[]> {
  // Read first, so that a send in progress cannot look like deliveries whose wording is unknown.
  const { sent = 0, captured = 0 } = (await progressOf(db, [id])).get(id) ?? {};
  const rows = await ledgerDb.$queryRaw<(Rendering & { sent: number })[]>`
    SELECT r.*, ("prunedSends" + coalesce(kept.count, 0))::int AS sent FROM "Rendering" r LEFT JOIN (
      SELECT "renderingId", count(*) FROM "Delivery"
      WHERE "eventId" = ${id}::uuid AND state IN ('SENT', 'CAPTURED') GROUP BY 1
    ) kept ON kept."renderingId" = r.id
    WHERE r."eventId" = ${id}::uuid ORDER BY r.id`;
  const areAllKnown = rows.reduce((sum, row) => sum + row.sent, 0) >= sent + captured;
  return rows.map((row) => ({ message: asSent(row), sent: areAllKnown ? row.sent : null }));
}
