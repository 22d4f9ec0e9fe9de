import type pg from 'pg';
import type { Outcome } from '../channels/channel.ts';
import type { DeliveryState, RecipientFault } from '../generated/prisma/enums.ts';
import type { Claim } from './claim.ts';

/** What becomes of a claimed delivery. */
export interface Verdict {
  state: DeliveryState;
  cause?: string;
  reference?: string;
  /** For a delivery that stays pending: how long until its next try. */
  waitMs?: number;
  waitNamed?: boolean;
  /** False when the lane failed rather than the delivery, which then keeps its place in the retry schedule. */
  counts?: boolean;
  /** It stays where it was in the queue, instead of going to the back. */
  keepsPlace?: boolean;
  /** It was refused, perhaps by the account's fault. */
  doubted?: boolean;
  fault?: RecipientFault;
  /** The recipient no longer exists, and gets nothing more. */
  suppresses?: boolean;
  /** It was sent with tracking marks. */
  tracked?: boolean;
  renderingId?: number;
  /** It failed, but the recipient may have it all the same. */
  unconfirmed?: boolean;
  /** The attempt, if one was made. */
  outcome?: Outcome['kind'] | 'captured';
  detail?: string;
  durationMs?: number;
}

export type Result = Claim & Verdict & { lastSequence: number };

/** SQL that sets a delivery's state and cause. A resent failure that is skipped is still a failure. */
export function endsAs(state: string, cause: string): string {
  const failsAgain = `${state} = 'SKIPPED' AND "earlierFailure" IS NOT NULL`;
  return `state = CASE WHEN ${failsAgain} THEN 'FAILED' ELSE ${state} END,
    cause = CASE WHEN ${failsAgain} THEN "earlierFailure" ELSE ${cause} END`;
}

// `= ANY (ARRAY[…])` can only be joined through the index. With `=`, outdated statistics may read the whole table.
const recordSql = `
  WITH result AS (
    SELECT * FROM json_to_recordset($1) AS (
      id bigint, claim uuid, "lastSequence" int, state "DeliveryState", cause text, reference text,
      "waitMs" float8, "waitNamed" boolean, counts boolean, suppresses boolean,
      "keepsPlace" boolean, tracked boolean, doubted boolean, fault "RecipientFault", outcome text, detail text, "durationMs" int,
      "renderingId" int, unconfirmed boolean)
  ), recorded AS (
    UPDATE "Delivery" d SET
      ${endsAs('result.state', 'result.cause')}, reference = result.reference,
      claim = NULL, "leasedUntil" = NULL, fault = result.fault,
      "doubtedAt" = CASE WHEN result.doubted THEN coalesce(d."doubtedAt", now())
        WHEN result.state = 'PENDING' THEN d."doubtedAt" END,
      tries = least(d.tries + (result.counts IS TRUE)::int, 1000),
      "renderingId" = coalesce(result."renderingId", d."renderingId"),
      "mayHaveArrived" = d."mayHaveArrived" OR result.unconfirmed IS TRUE,
      "waitNamed" = result."waitNamed" IS TRUE,
      "dueAt" = CASE WHEN result."keepsPlace" THEN d."dueAt" ELSE now() END + interval '1 ms' * CASE
        WHEN result."waitMs" IS NULL THEN 0
        WHEN result."waitNamed" THEN result."waitMs"
        -- A newer message, planned during the try, makes the retry due at once.
        WHEN EXISTS (SELECT FROM "Delivery" newer WHERE newer."recipientId" = d."recipientId"
          AND newer."threadId" = d."threadId" AND newer.sequence > result."lastSequence") THEN 0
        ELSE result."waitMs" END
    FROM result WHERE d.id = ANY (ARRAY[result.id]) AND d.claim = result.claim
    RETURNING d.id, d.state, result.suppresses, result.tracked, result.outcome, result.detail, result."durationMs"
  ), attempted AS (
    INSERT INTO "Attempt" ("deliveryId", outcome, detail, "durationMs")
    SELECT id, outcome, detail, "durationMs" FROM recorded WHERE outcome IS NOT NULL
  )
  SELECT id, tracked FROM recorded WHERE state = 'PENDING' OR suppresses OR tracked`;

// Messages behind a retry wait as long as it does, so that claims need not step over them. An amendment does not wait
// behind a message that is stopped.
const followUpSql = `
  WITH recorded AS (SELECT * FROM "Delivery" WHERE id = ANY ($1)),
  suppressed AS (
    UPDATE "Recipient" SET suppression = 'GONE', "suppressedAt" = now()
    WHERE id = ANY (ARRAY(SELECT "recipientId" FROM recorded WHERE state = 'FAILED')) AND suppression IS NULL
  ), behind AS (
    SELECT newer.id, recorded."dueAt" FROM recorded, LATERAL (
      SELECT id, state, "eventId" FROM "Delivery"
      WHERE "recipientId" = recorded."recipientId" AND "threadId" = recorded."threadId" AND sequence > recorded.sequence
      FOR UPDATE SKIP LOCKED
    ) newer WHERE recorded.state = 'PENDING' AND newer.state = 'PENDING'
      AND ((SELECT mends = '{}' FROM "Event" WHERE id = newer."eventId")
        OR (SELECT sending FROM "Event" WHERE id = recorded."eventId") = 'RUNNING')
  )
  UPDATE "Delivery" d SET "dueAt" = behind."dueAt" FROM behind WHERE d.id = behind.id`;

// A message takes the place in the queue of the one that it replaces. So those who have heard nothing yet come first,
// and sending goes on while the old messages are passed over.
const handOnPlaceSql = `
  UPDATE "Delivery" d SET "dueAt" = place."dueAt" - interval '1 ms' FROM (
    SELECT next.id, replaced."dueAt" FROM "Delivery" replaced, LATERAL (
      SELECT id FROM "Delivery"
      WHERE "recipientId" = replaced."recipientId" AND "threadId" = replaced."threadId" AND sequence > replaced.sequence
        AND state::text = 'PENDING' AND claim IS NULL AND "dueAt" BETWEEN replaced."dueAt" AND now()
      ORDER BY sequence LIMIT 1 FOR UPDATE SKIP LOCKED
    ) next WHERE replaced.id = ANY ($1)
  ) place WHERE d.id = ANY (ARRAY[place.id])`;

/**
 * Stores results in one commit, which `onTracked` joins. One whose claim has passed to another worker is ignored, so
 * repeating the call is safe.
 */
export async function record(
  pool: pg.Pool,
  results: Result[],
  onTracked?: (client: pg.PoolClient, ids: string[]) => Promise<void>,
): Promise<void> {
  const statement = {
    name: 'record',
    text: recordSql,
    values: [JSON.stringify(results)],
  };
  const replaced = results.filter(({ cause }) => cause === 'SUPERSEDED').map(({ id }) => id);
  const isPlain = ({ state, suppresses, tracked }: Result): boolean =>
    state !== 'PENDING' && !suppresses && !tracked;
  if (replaced.length === 0 && results.every(isPlain)) {
    await pool.query(statement);
    return;
  }

  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    if (replaced.length > 0)
      await client.query({ name: 'hand-on-place', text: handOnPlaceSql, values: [replaced] });
    const { rows } = await client.query<{ id: string; tracked: boolean | null }>(statement);
    const followed = rows.filter((row) => !row.tracked).map(({ id }) => id);
    const tracked = rows.filter((row) => row.tracked).map(({ id }) => id);
    if (followed.length > 0) await client.query(followUpSql, [followed]);
    if (tracked.length > 0) await onTracked?.(client, tracked);
    await client.query('COMMIT');
    client.release();
  } catch (error) {
    client.release(true);
    throw error;
  }
}
