// Who was sent the words that an amendment mends. Unlike `heard.ts`, this counts only messages that have left.
import { dataChannels, quotingChannels } from '../channels/all.ts';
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
    AND (${amendment.rehearsal} OR d.sequence <> ALL (ARRAY(
      SELECT sequence FROM "Event" WHERE "threadId" = ${amendment.threadId}::uuid AND rehearsal)))
    AND CASE WHEN d.cause = 'BUNDLED' THEN EXISTS (
        SELECT FROM "Event" carrier, LATERAL (
          SELECT * FROM "Delivery" WHERE "recipientId" = d."recipientId" AND "threadId" = carrier."threadId"
            AND sequence = carrier.sequence LIMIT 1
        ) message WHERE carrier.id = d.reference::uuid AND ${hadOldWords})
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
 * A claim that began just before a send was cancelled or reworded can still take its rows as they were. Changing them
 * first makes the ledger final: each is then either changed, or seen to be claimed. `subscribers` is a query for their
 * ids; without it, this is for the small audiences.
 */
export async function settleWaiting(
  tx: Transaction,
  amendment: Event,
  subscribers?: Prisma.Sql,
): Promise<void> {
  const { mends, mendsQuotes, mendsRevision } = amendment;
  async function change(
    eventIds: string[],
    assignments: Prisma.Sql,
    condition = Prisma.empty,
  ): Promise<void> {
    const isWaiting = Prisma.sql`"eventId" = ANY (${eventIds}::uuid[]) AND state = 'PENDING' AND claim IS NULL`;
    const candidates = subscribers
      ? Prisma.sql`SELECT d.id FROM (${subscribers}) s, LATERAL (
          SELECT * FROM "Delivery" WHERE "recipientId" = s.id AND "threadId" = ${amendment.threadId}::uuid OFFSET 0) d`
      : Prisma.sql`SELECT id FROM (${teamRowsOf(amendment)}) d`;
    await tx.$executeRaw`
      UPDATE "Delivery" SET ${assignments}
      WHERE id = ANY (ARRAY(${candidates} WHERE ${isWaiting})) AND state::text = 'PENDING' AND claim IS NULL ${condition}`;
  }

  const cancelled = await tx.event.findMany({
    where: { id: { in: mends }, sending: 'CANCELLED' },
    select: { id: true },
  });
  const skip = Prisma.raw(
    `${endsAs(`'SKIPPED'::"DeliveryState"`, `'CANCELLED'`)}, "dueAt" = now(), "doubtedAt" = NULL`,
  );
  if (cancelled.length > 0)
    await change(
      cancelled.map(({ id }) => id),
      skip,
    );
  if (mendsRevision === null) return;
  const isFree = Prisma.sql`AND NOT "mayHaveArrived" AND wording < ${mendsRevision}::int`;
  await change([...mends, ...mendsQuotes], Prisma.sql`wording = ${mendsRevision}::int`, isFree);
}

function teamRowsOf({ mends, mendsQuotes }: Event): Prisma.Sql {
  return Prisma.sql`
    SELECT own.* FROM unnest(${[...mends, ...mendsQuotes]}::uuid[]) mended (id), LATERAL (
      SELECT * FROM "Delivery" WHERE "eventId" = mended.id AND reason <> 'SUBSCRIBER' OFFSET 0) own`;
}
