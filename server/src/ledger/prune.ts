import type pg from 'pg';
import { catalogue, type EventKind } from '../events/catalogue.ts';
import { retainedSince } from '../platform/retention.ts';
import type { Services } from '../platform/services.ts';

const STEP = 2000;
const EVENTS_PER_STEP = 200;

function typesOf(...parts: EventKind['part'][]): string[] {
  return Object.entries<EventKind>(catalogue).flatMap(([type, { part }]) =>
    parts.includes(part) ? [type] : [],
  );
}

/**
 * Removes history older than the retention, a few rows a statement. Events stay with their totals and their
 * words, except those for one person. An open thread keeps its rows however old they are, since they say who is owed
 * its end.
 */
export async function pruneHistory({ pool, db, clock, settings }: Services): Promise<void> {
  const cutoff = retainedSince({ clock, settings });

  for (let ids; (ids = await prunableEvents(pool, cutoff)).length > 0;) {
    await inSteps(
      pool,
      `WITH old AS (SELECT ARRAY(SELECT id FROM "Delivery" WHERE "eventId" = ANY ($1) LIMIT ${STEP} FOR UPDATE) AS ids),
       attempts AS (DELETE FROM "Attempt" WHERE "deliveryId" = ANY ((SELECT ids FROM old)::bigint[])),
       sends AS (
         UPDATE "Rendering" r SET "prunedSends" = "prunedSends" + sent.count FROM (
           SELECT "renderingId", count(*) FROM "Delivery"
           WHERE id = ANY ((SELECT ids FROM old)::bigint[]) AND state IN ('SENT', 'CAPTURED') GROUP BY 1
         ) sent WHERE r.id = sent."renderingId")
       DELETE FROM "Delivery" WHERE id = ANY ((SELECT ids FROM old)::bigint[])`,
      ids,
    );
    await db.event.updateMany({ where: { id: { in: ids } }, data: { pruned: true } });
  }
  const personal = `SELECT id FROM "Event" WHERE pruned AND reach = 'PERSON' LIMIT $1`;
  await inSteps(pool, `DELETE FROM "Event" WHERE id = ANY (ARRAY(${personal}))`, STEP);

  for (const [table, time] of Object.entries({
    CapturedMessage: '"capturedAt"',
    SubscriberHistory: 'until',
  })) {
    // Ids rise with time, so only the oldest rows need to be looked at.
    const oldest = `SELECT id FROM "${table}" ORDER BY id LIMIT ${STEP}`;
    await inSteps(pool, `DELETE FROM "${table}" WHERE id = ANY (ARRAY(${oldest})) AND ${time} < $1`, cutoff);
  }
}

async function prunableEvents(pool: pg.Pool, cutoff: Date): Promise<string[]> {
  const { rows } = await pool.query<{ id: string }>(
    `SELECT id FROM "Event" e WHERE NOT pruned AND "createdAt" < $1 AND "plannedAt" IS NOT NULL
       AND NOT EXISTS (SELECT FROM "Delivery" WHERE "eventId" = e.id AND state IN ('PENDING', 'DEFERRED') OFFSET 0)
       AND (e.type <> ALL ($2) OR coalesce((
         SELECT type = ANY ($3) AND "createdAt" < $1 FROM "Event"
         WHERE "threadId" = e."threadId" AND type = ANY ($4) ORDER BY sequence DESC LIMIT 1), true))
     LIMIT ${EVENTS_PER_STEP}`,
    [cutoff, typesOf('opening', 'update', 'closing'), typesOf('closing'), typesOf('opening', 'closing')],
  );
  return rows.map(({ id }) => id);
}

async function inSteps(pool: pg.Pool, statement: string, value: unknown): Promise<void> {
  while ((await pool.query(statement, [value])).rowCount === STEP);
}

/** Sums each writer's rows of `DeliveryCount` into one once it has gone quiet, so that totals stay cheap to read. */
export async function foldCounts({ pool }: Services): Promise<void> {
  await pool.query(`
    WITH folded AS (
      DELETE FROM "DeliveryCount" WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM "DeliveryCount" WHERE writer <> 0 AND "lastAt" < now() - interval '10 min' FOR UPDATE SKIP LOCKED))
      RETURNING *
    )
    INSERT INTO "DeliveryCount" AS total ("eventId", "laneId", state, writer, count, "firstAt", "lastAt")
    SELECT "eventId", "laneId", state, 0, sum(count), min("firstAt"), max("lastAt") FROM folded GROUP BY 1, 2, 3
    HAVING sum(count) <> 0
    ON CONFLICT ("eventId", "laneId", state, writer) DO UPDATE SET count = total.count + excluded.count,
      "firstAt" = least(total."firstAt", excluded."firstAt"), "lastAt" = greatest(total."lastAt", excluded."lastAt")`);
}
