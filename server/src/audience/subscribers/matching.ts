import { channelsOf } from '../../channels/all.ts';
import { kindOf } from '../../events/catalogue.ts';
import { viewOf } from '../../events/views.ts';
import { type Event, Prisma } from '../../generated/prisma/client.ts';
import { hasHeard, severityLastHeard, toldAsTeam } from '../../ledger/heard.ts';
import { wasTold } from '../../ledger/told.ts';
import type { Transaction } from '../../platform/database.ts';
import { amendmentReasons } from '../amendments.ts';
import { barredReasons, whyBarred } from '../customers/standing.ts';
import { whyMailClosed } from '../obstacles.ts';
import { endFor, isOwedToThoseWhoHeard } from '../owed.ts';
import { emailKind } from './email/kind.ts';
import type { Page } from './pages.ts';

/** The rules that can leave a subscriber out, in the order in which they are asked. */
export const leftOutReasons = {
  UNCONFIRMED: 'They had not confirmed their address.',
  UNSUBSCRIBED: 'They had unsubscribed.',
  SUPPRESSED: 'Their address was suppressed.',
  MAIL_CLOSED: 'The project sent no status mail to subscribers.',
  SWITCHED_OFF: 'Their channel was switched off for this type of event.',
  NOT_SENT_ORIGINAL: amendmentReasons.NOT_SENT_ORIGINAL,
  KNEW_ALREADY: 'Their address had been told the same as part of the team, while subscribers were held.',
  NOT_TOLD_BEFORE: 'They had not been told of the incident, so they were not told of its end.',
  MUTED: 'Every affected component had their channel muted.',
  JOINED_LATER: 'They subscribed after it happened.',
  OTHER_INCIDENTS: 'They followed only other incidents.',
  TOPIC_OFF: 'They had switched this kind of message off.',
  BELOW_SEVERITY: 'It was below their minimum severity.',
  OTHER_COMPONENTS: 'They followed only other components.',
  ...barredReasons,
};

export type LeftOutReason = keyof typeof leftOutReasons;

const byEmail = Prisma.sql`r.channel = ${emailKind.channel.kind}`;

/** SQL expressions for what a subscriber `s` has been told of an event's thread. */
export interface Past {
  heard: Prisma.Sql;
  /** The severity that they last heard, or null. */
  severity: Prisma.Sql;
  /** They were told the same as part of the team. */
  knows: Prisma.Sql;
}

export function pastInLedger(event: Event): Past {
  const id = Prisma.sql`s.id`;
  return {
    heard: hasHeard(event, id),
    severity: severityLastHeard(event, id),
    knows: Prisma.sql`s.id IN (${toldAsTeam(event)})`,
  };
}

/**
 * The one definition of which subscribers hear of an event: an SQL expression, over a subscriber `s` and their
 * recipient `r`, that names the rule which leaves them out, or is null if they are told. A preview, whose deliveries are
 * not stored, gives its own `past`.
 */
export function whyLeftOut(event: Event, past = pastInLedger(event)): Prisma.Sql {
  const { topic, amends } = kindOf(event);
  const { heard, knows } = past;
  const wants = (wanted: typeof topic): Prisma.Sql => Prisma.sql`${wanted}::"Topic" = ANY (s.topics)`;
  const followsThread = Prisma.sql`${event.threadId}::uuid = ANY (s.incidents)`;
  // The ledger cannot say who heard of an imported incident, so their filters do.
  const toldElsewhere = Prisma.sql`EXISTS (SELECT FROM "Incident" WHERE id = ${event.threadId}::uuid AND "toldElsewhere")`;

  const owed = Prisma.sql`WHEN ${heard} THEN CASE WHEN NOT (${wants(topic)} OR ${followsThread}) THEN 'TOPIC_OFF' END`;
  // An update is the opening for someone whom it is the first to reach, say by an escalation.
  const wantsTopic =
    topic === 'UPDATES' && viewOf(event).incident?.resolvedAt === null
      ? Prisma.sql`(${wants(topic)} OR (${wants('OPENED')} AND NOT ${heard}))`
      : wants(topic);
  // Whoever it was severe enough for hears once that it no longer is.
  const wasAlarmed = Prisma.sql`coalesce(${severityBefore(event, past)} <= s."minSeverity", false)`;
  const filters = Prisma.sql`
    WHEN r.channel = ANY (${channelsOf(event.muted)}::text[]) THEN 'MUTED'
    WHEN s."confirmedAt" > ${event.createdAt} THEN 'JOINED_LATER'
    WHEN ${followsThread} THEN NULL
    WHEN s."onlyIncidents" THEN 'OTHER_INCIDENTS'
    WHEN NOT ${wantsTopic} THEN 'TOPIC_OFF'
    WHEN ${event.severity}::"Severity" > s."minSeverity" AND NOT ${wasAlarmed} THEN 'BELOW_SEVERITY'
    WHEN s.follows <> '{}' AND ${event.scope.length > 0} AND NOT s.follows && ${event.scope}::uuid[]
      THEN 'OTHER_COMPONENTS'`;

  let rules = filters;
  if (amends) rules = Prisma.sql`WHEN NOT ${wasTold(event, Prisma.sql`s.id`)} THEN 'NOT_SENT_ORIGINAL'`;
  // Following an incident is asking to hear how it ends.
  else if (endFor(event, { hasHeard: false }) === 'NOT_TOLD_BEFORE')
    rules = Prisma.sql`${owed} WHEN NOT (${followsThread} OR ${toldElsewhere}) THEN 'NOT_TOLD_BEFORE' ${filters}`;
  else if (isOwedToThoseWhoHeard(event)) rules = Prisma.sql`${owed} ${filters}`;
  else if (event.reach === 'SUBSCRIBERS') rules = Prisma.sql`WHEN ${knows} THEN 'KNEW_ALREADY' ${filters}`;

  return Prisma.sql`coalesce(CASE
    WHEN s.state <> 'ACTIVE' THEN s.state::text
    WHEN r.suppression IS NOT NULL THEN 'SUPPRESSED'
    WHEN ${byEmail} AND ${whyMailClosed(event, 'SUBSCRIBER') !== null} THEN 'MAIL_CLOSED'
    WHEN r.channel = ANY (${channelsOf(event.switchedOff)}::text[]) THEN 'SWITCHED_OFF'
    ${rules} END, ${whyBarred(event)})`;
}

/** An SQL condition over `s` and `r`: the event waits for their digest. What mends a message never does. */
export function waitsForDigest(event: Event, past = pastInLedger(event)): Prisma.Sql {
  return Prisma.sql`(s."digestHour" IS NOT NULL AND ${byEmail} AND ${!kindOf(event).amends}
    AND NOT (s."criticalAtOnce" AND (${event.severity === 'CRITICAL'}
      OR ${severityBefore(event, past)} IS NOT DISTINCT FROM 'CRITICAL')))`;
}

/** An SQL expression over `s`: how severe they last heard that the event's incident was. */
function severityBefore(event: Event, past: Past): Prisma.Sql {
  const continuesIncident = event.sequence > 1 && viewOf(event).incident !== undefined;
  return continuesIncident ? past.severity : Prisma.sql`NULL::"Severity"`;
}

/** Subscribers as `s` with their recipients as `r`. */
export const subscribersWithRecipients = Prisma.sql`"Subscriber" s JOIN "Recipient" r ON r.id = s.id`;

/** A query for `addDeliveries`. Recipients are looked up one by one, so that a page reads only its own. */
export function matchingSubscribers(event: Event, page: Page): Prisma.Sql {
  return Prisma.sql`
    SELECT s.id AS "recipientId", r."laneId", r.channel, 'SUBSCRIBER'::"DeliveryReason" AS reason, NULL::jsonb AS grounds,
      ${waitsForDigest(event)} AS deferred
    FROM "Subscriber" s, LATERAL (SELECT * FROM "Recipient" WHERE id = s.id LIMIT 1) r
    WHERE s."projectId" = ${event.projectId}::uuid AND s.id > ${page.after} AND s.id <= ${page.through}
      AND ${whyLeftOut(event)} IS NULL`;
}

/** Asks one subscriber's own choices again, as they are now. */
export async function leftOutNow(
  db: Transaction,
  event: Event,
  subscriberId: number,
): Promise<LeftOutReason | null> {
  const [row] = await db.$queryRaw<{ reason: LeftOutReason | null }[]>`
    SELECT ${whyLeftOut({ ...event, restrictions: null })} AS reason
    FROM ${subscribersWithRecipients} WHERE s.id = ${subscriberId}`;
  return row ? row.reason : 'UNSUBSCRIBED';
}
