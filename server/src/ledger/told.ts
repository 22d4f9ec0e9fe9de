// Who was sent the words that an amendment mends. Unlike `heard.ts`, this counts only messages that have left.
import { channelsOf, dataChannels, quotingChannels } from '../channels/all.ts';
import { catalogue, kindOf } from '../events/catalogue.ts';
import { viewOf } from '../events/views.ts';
import { type DeliveryReason, type Event, Prisma } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { type Grounds, groundsOf } from './grounds.ts';
import { endsAs } from './record.ts';

const channelOfRow = Prisma.sql`(SELECT channel FROM "Recipient" WHERE id = d."recipientId")`;

/**
 * Conditions over `message`: a delivery `d`, or the one of the digest, batch or bundle that carried it. A person or a
 * pager may have a message that was never confirmed, and is better told once too often. A program says what it took.
 */
const wasSent = Prisma.sql`(message.state IN ('SENT', 'CAPTURED')
  OR (message."mayHaveArrived" AND ${channelOfRow} <> ALL (${dataChannels}::text[])))`;
/** One that may have arrived keeps its words for its next try. */
const hasLeft = Prisma.sql`(${wasSent} OR message.claim IS NOT NULL
  OR (message."mayHaveArrived" AND message.state = 'PENDING'))`;

/** A join that gives a bundled delivery `d` the `message` that carries it. */
const carryingMessage = Prisma.sql`"Event" carrier, LATERAL (
  SELECT * FROM "Delivery" WHERE "recipientId" = d."recipientId" AND "threadId" = carrier."threadId"
    AND sequence = carrier.sequence LIMIT 1
) message WHERE carrier.id = d.reference::uuid`;

/**
 * A condition over `d`. Bundles leave out a maintenance's expected impact, and so do SMS and push, unless they correct it
 * or their template shows it. A message that is still on its way has no rendering on record.
 */
function showsField(amendment: Event): Prisma.Sql {
  if (!viewOf(amendment).correction?.changes.every(({ field }) => field === 'impact'))
    return Prisma.sql`true`;
  const byTemplate = Prisma.sql`(d.claim IS NOT NULL OR EXISTS (
    SELECT FROM "Rendering" WHERE "eventId" = d."eventId" AND id = coalesce(d."renderingId", id) AND "showsImpact"))`;
  return Prisma.sql`(SELECT mends <> '{}' OR (d.cause IS DISTINCT FROM 'BUNDLED'
    AND (${channelOfRow} <> ALL (${channelsOf(['sms', 'push'])}::text[]) OR ${byTemplate}))
    FROM "Event" WHERE id = d."eventId")`;
}

const closingTypes = Object.keys(catalogue).filter((type) => kindOf({ type }).part === 'closing');

/** A condition over `d`. A parting is not for someone who has been sent an end since. */
function lacksEnd(amendment: Event): Prisma.Sql {
  if (!kindOf(amendment).isParting) return Prisma.sql`true`;
  return Prisma.sql`NOT EXISTS (
    SELECT FROM "Delivery" later
    WHERE later."recipientId" = d."recipientId" AND later."threadId" = d."threadId"
      AND later.sequence >= d.sequence AND later.sequence < ${amendment.sequence}::int
      AND later.state IN ('SENT', 'CAPTURED')
      AND (SELECT type FROM "Event" WHERE id = later."eventId") = ANY (${closingTypes}::text[]) OFFSET 0)`;
}

/** A condition over a delivery `d`: it has the mended words, and its message meets `progress`. */
function tells(amendment: Event, progress: Prisma.Sql): Prisma.Sql {
  // A member's mail and a bundle show each event's own words alone.
  const showsQuotes = Prisma.sql`d.reason <> 'MEMBER' AND d.cause IS DISTINCT FROM 'BUNDLED'
    AND ${channelOfRow} = ANY (${quotingChannels}::text[])`;
  const hadOldWords = Prisma.sql`${progress} AND message.wording >= ${amendment.mendsSince}::int
    AND coalesce(message.wording < ${amendment.mendsRevision}::int, true)`;
  return Prisma.sql`(
    (d."eventId" = ANY (${amendment.mends}::uuid[])
      OR (d."eventId" = ANY (${amendment.mendsQuotes}::uuid[]) AND ${showsQuotes}))
    AND ${showsField(amendment)} AND ${lacksEnd(amendment)}
    AND (${amendment.rehearsal} OR d.sequence <> ALL (ARRAY(
      SELECT sequence FROM "Event" WHERE "threadId" = ${amendment.threadId}::uuid AND rehearsal)))
    AND CASE WHEN d.cause = 'BUNDLED' THEN EXISTS (SELECT FROM ${carryingMessage} AND ${hadOldWords})
      ELSE EXISTS (SELECT FROM (SELECT d.*) message WHERE ${hadOldWords}) END)`;
}

/** An SQL condition: the recipient was sent the mended words, or a worker is sending them at this moment. */
export function wasTold(amendment: Event, recipientId: Prisma.Sql, progress = hasLeft): Prisma.Sql {
  return Prisma.sql`EXISTS (
    SELECT FROM "Delivery" d
    WHERE d."recipientId" = ${recipientId} AND d."threadId" = ${amendment.threadId}::uuid
      AND ${tells(amendment, progress)} OFFSET 0)`;
}

export interface Told<Reason extends DeliveryReason> {
  recipientId: number;
  grounds: Grounds<Reason>;
}

/** The deliveries by which one of the small audiences was told, oldest first. */
export async function toldAmong<Reason extends DeliveryReason>(
  db: Transaction,
  amendment: Event,
  reason: Reason,
): Promise<Told<Reason>[]> {
  const rows = await db.$queryRaw<Told<Reason>[]>`
    SELECT d."recipientId", d.grounds FROM (${teamRowsOf(amendment)}) d
    WHERE d.reason = ${reason}::"DeliveryReason" AND ${tells(amendment, hasLeft)} ORDER BY d.sequence`;
  return rows.map((row) => ({ ...row, grounds: groundsOf(reason, row) }));
}

/** What has become of the mended words since the amendment was planned, when they may have been on their way. */
export async function whetherTold(
  db: Transaction,
  amendment: Event,
  recipientId: number,
): Promise<'TOLD' | 'ON_ITS_WAY' | 'NOT_TOLD'> {
  const id = Prisma.sql`${recipientId}::int`;
  const [{ answer }] = await db.$queryRaw<[{ answer: 'TOLD' | 'ON_ITS_WAY' | 'NOT_TOLD' }]>`
    SELECT CASE WHEN ${wasTold(amendment, id, wasSent)} THEN 'TOLD'
      WHEN ${wasTold(amendment, id)} THEN 'ON_ITS_WAY' ELSE 'NOT_TOLD' END AS answer`;
  return answer;
}

/**
 * The last of the mended messages that a recipient was sent, and the revision that its words had. A digest that had room
 * only to count an event is not among them.
 */
export async function lastTold(
  db: Transaction,
  amendment: Event,
  recipientId: number,
): Promise<{ eventId: string; wording: number } | undefined> {
  const [told] = await db.$queryRaw<{ eventId: string; wording: number }[]>`
    SELECT d."eventId",
      CASE WHEN d.cause = 'BUNDLED' THEN (SELECT message.wording FROM ${carryingMessage}) ELSE d.wording END AS wording
    FROM "Delivery" d
    WHERE d."recipientId" = ${recipientId}::int AND d."threadId" = ${amendment.threadId}::uuid
      AND ${tells(amendment, hasLeft)}
      AND (SELECT mends = '{}' AND "publicView" IS NOT NULL FROM "Event" WHERE id = d."eventId")
      AND CASE WHEN d.cause = 'BUNDLED' THEN (
        SELECT (jsonb_path_query_array(carrier."publicView", '$.bundle.threads[*].entries[*].eventId')
          || coalesce(message.grounds -> 'promoted', '[]')) @> to_jsonb(d."eventId")
        FROM ${carryingMessage}) ELSE true END
    ORDER BY d.sequence DESC LIMIT 1`;
  return told;
}

/**
 * A claim that began just before a send was cancelled or reworded can still take its rows as they were. Changing them
 * first, and the digests and bundles that carry them, makes the ledger final: each is then either changed, or seen to
 * be claimed. `subscribers` is a query for their ids; without it, this is for the small audiences.
 */
export async function settleWaiting(
  tx: Transaction,
  amendment: Event,
  subscribers?: Prisma.Sql,
): Promise<void> {
  const { mends, mendsQuotes, mendsRevision } = amendment;
  const rows = subscribers
    ? Prisma.sql`SELECT d.* FROM (${subscribers}) s, LATERAL (
        SELECT * FROM "Delivery" WHERE "recipientId" = s.id AND "threadId" = ${amendment.threadId}::uuid OFFSET 0) d`
    : teamRowsOf(amendment);

  const cancelled = await tx.event.findMany({
    where: { id: { in: mends }, sending: 'CANCELLED' },
    select: { id: true },
  });
  if (cancelled.length > 0)
    await tx.$executeRaw`
      UPDATE "Delivery"
      SET ${Prisma.raw(endsAs(`'SKIPPED'::"DeliveryState"`, `'CANCELLED'`))}, "dueAt" = now(), "doubtedAt" = NULL
      WHERE ${isUnclaimed} AND id = ANY (ARRAY(
        SELECT id FROM (${rows}) d
        WHERE "eventId" = ANY (${cancelled.map(({ id }) => id)}::uuid[]) AND ${isUnclaimed}))`;

  if (mendsRevision === null) return;
  await tx.$executeRaw`
    UPDATE "Delivery" SET wording = ${mendsRevision}::int
    WHERE ${isUnclaimed} AND NOT "mayHaveArrived" AND wording < ${mendsRevision}::int AND id = ANY (ARRAY(
      SELECT CASE WHEN d.cause = 'BUNDLED' THEN (SELECT message.id FROM ${carryingMessage}) ELSE d.id END
      FROM (${rows}) d
      WHERE "eventId" = ANY (${[...mends, ...mendsQuotes]}::uuid[]) AND (${isUnclaimed} OR d.cause = 'BUNDLED')))`;
}

/** As text, so that the rows are found by their ids and not among all that wait. */
const isUnclaimed = Prisma.sql`(state::text = 'PENDING' AND claim IS NULL)`;

function teamRowsOf({ mends, mendsQuotes }: Event): Prisma.Sql {
  return Prisma.sql`
    SELECT own.* FROM unnest(${[...mends, ...mendsQuotes]}::uuid[]) mended (id), LATERAL (
      SELECT * FROM "Delivery" WHERE "eventId" = mended.id AND reason <> 'SUBSCRIBER' OFFSET 0) own`;
}
