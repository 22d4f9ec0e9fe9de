import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import type { DeliveryReason, Sending, SubscriberState, Suppression } from '../generated/prisma/enums.ts';
import type { Grounds } from './grounds.ts';
import { priorities } from './priority.ts';

export const LEASE_MS = 15_000;

/** One of a lane's two queues. The other holds the crowds, in order of priority. */
export interface Queue {
  laneId: number;
  urgent: boolean;
}

export interface Claim {
  id: string;
  claim: string;
}

/** A leased delivery, with all that sending it needs, read at the moment of the claim. */
export interface ClaimedDelivery extends Claim {
  eventId: string;
  recipientId: number;
  reason: DeliveryReason;
  grounds: Grounds | null;
  tries: number;
  queuedForMs: number;
  /** Its last try failed, or it was put aside. */
  hasCause: boolean;
  /** It has had a refusal that may have been the account's fault. */
  doubted: boolean;
  /** A newer message of the thread has replaced it, or has already been sent. */
  stale: boolean;
  /** A newer message of the thread waits behind it, and is not paused itself. */
  followed: boolean;
  sending: Sending;
  /** The newest of the recipient's deliveries in this thread. */
  lastSequence: number;
  earlier: { eventId: string; reference: string | null }[] | null;
  address: string | null;
  fingerprint: string;
  suppression: Suppression | null;
  subscriberState: SubscriberState | null;
  /** The subscriber's state or filters have changed since it was planned, which a resend does not do again. */
  choicesChanged: boolean;
  credentials: string | null;
  name: string | null;
  language: string | null;
  timeZone: string | null;
}

const claimable = `d.state = 'PENDING' AND d."dueAt" <= now() AND (d."leasedUntil" IS NULL OR d."leasedUntil" < now())`;

// A row whose lease ran out is not replaced: it may be on its way still, and must arrive first.
// Neither a rehearsal nor an update that an admin has stopped takes a real message's place. A stopped resolution
// still does, since what came before it is no longer true.
const claimSql = (order: 'ASC' | 'DESC', condition = 'true'): string => `
  WITH picked AS (
    SELECT d.ctid AS place, event.sending, least(event."createdAt", d."queuedAt") AS "chosenAt",
      thread."lastSequence", thread.earlier, thread.followed,
      thread.overtaken OR (thread.outdated AND d.replaceable AND d.claim IS NULL) AS stale
    FROM "Delivery" d, LATERAL (
      SELECT sending, rehearsal, "createdAt" FROM "Event" WHERE id = d."eventId" LIMIT 1
    ) event, LATERAL (
      SELECT
        max(o.sequence) AS "lastSequence",
        bool_or(o.sequence < d.sequence AND o.state = 'PENDING') AS blocked,
        bool_or(o.newer AND o.state = 'PENDING' AND o.running) AS followed,
        bool_or(o.newer AND CASE WHEN o.replaceable THEN o.state = 'PENDING' AND o.running
          ELSE o.state = 'PENDING' OR o.cause IS NOT DISTINCT FROM 'CANCELLED' END) AS outdated,
        bool_or(o.newer AND (o.state IN ('SENT', 'CAPTURED') OR o.claim IS NOT NULL)) AS overtaken,
        json_agg(json_build_object('eventId', o."eventId", 'reference', o.reference))
          FILTER (WHERE o.sequence < d.sequence AND o.state = 'SENT') AS earlier
      FROM (
        SELECT *,
          sequence > d.sequence AND (event.rehearsal OR NOT (SELECT rehearsal FROM "Event" WHERE id = "eventId")) AS newer,
          sequence > d.sequence AND (SELECT sending FROM "Event" WHERE id = "eventId") = 'RUNNING' AS running
        FROM "Delivery" WHERE "recipientId" = d."recipientId" AND "threadId" = d."threadId" ORDER BY sequence
      ) o
    ) thread
    WHERE d."laneId" = $1 AND d.priority = $2 AND ${claimable} AND ${condition} AND NOT thread.blocked
    ORDER BY d."dueAt" ${order}, d.id ${order} LIMIT $3
    FOR UPDATE OF d SKIP LOCKED
  ), claimed AS (
    UPDATE "Delivery" d SET claim = $4, "leasedUntil" = now() + interval '${LEASE_MS} ms'
    FROM picked WHERE d.ctid = picked.place
    RETURNING picked.*, d.id, d.claim, d."eventId", d."recipientId", d.reason, d.grounds, d.tries, d."queuedAt",
      d.cause IS NOT NULL AS "hasCause", d."doubtedAt" IS NOT NULL AS doubted
  )
  SELECT id, claim, "eventId", "recipientId", reason, grounds, tries, stale, "lastSequence", earlier, followed,
    "hasCause", doubted, sending, recipient.*, date_part('epoch', now() - "queuedAt") * 1000 AS "queuedForMs"
  FROM claimed, LATERAL (
    SELECT r.address, encode(r.fingerprint, 'hex') AS fingerprint, r.suppression,
      s.state AS "subscriberState", s.name, s.language, s."timeZone", s.credentials,
      EXISTS (SELECT FROM "SubscriberHistory" WHERE "subscriberId" = r.id AND until >= claimed."chosenAt" OFFSET 0)
        AS "choicesChanged"
    FROM "Recipient" r LEFT JOIN "Subscriber" s USING (id) WHERE r.id = claimed."recipientId" LIMIT 1
  ) recipient
  ORDER BY claimed.id`;

const wasReachedLately = `EXISTS (
  SELECT FROM "Delivery" WHERE "recipientId" = d."recipientId" AND state = 'SENT' AND "threadId" = ANY (ARRAY(
    SELECT (SELECT "threadId" FROM "Event" WHERE id = "eventId") FROM "DeliveryCount"
    WHERE "laneId" = $1 AND state = 'SENT' ORDER BY "lastAt" DESC LIMIT 5)) OFFSET 0)`;

const statements = {
  oldest: claimSql('ASC'),
  newestUntried: claimSql('DESC', 'd.cause IS NULL'),
  /** The same, to a recipient whom the lane has reached lately. */
  control: claimSql('DESC', `d.cause IS NULL AND ${wasReachedLately}`),
};

export type QueueEnd = keyof typeof statements;

/** Leases due deliveries. Only a recipient's earliest unfinished delivery in a thread can be claimed. */
export async function claim(
  pool: pg.Pool,
  queue: Queue,
  limit: number,
  from: QueueEnd = 'oldest',
): Promise<ClaimedDelivery[]> {
  for (const priority of queue.urgent ? [priorities.urgent] : [priorities.outage, priorities.other]) {
    const values = [queue.laneId, priority, limit, randomUUID()];
    const { rows } = await pool.query<ClaimedDelivery>(statements[from], values);
    if (rows.length > 0) return rows;
  }
  return [];
}

/** The queues that have something to claim, leaving out paused lanes until their next probe. */
export async function dueQueues(pool: pg.Pool): Promise<Queue[]> {
  const { rows } = await pool.query<Queue>({
    name: 'due-queues',
    text: `
      SELECT DISTINCT lane.id AS "laneId", queue.priority = ${priorities.urgent} AS urgent
      FROM "Lane" lane, unnest($1::smallint[]) queue (priority), LATERAL (
        SELECT FROM "Delivery" d WHERE d."laneId" = lane.id AND d.priority = queue.priority AND ${claimable}
        ORDER BY d."dueAt" LIMIT 1
      ) due
      WHERE lane."pausedAt" IS NULL OR lane."nextProbeAt" <= now()
      ORDER BY urgent DESC`,
    values: [Object.values(priorities)],
  });
  return rows;
}

export async function renewLeases(pool: pg.Pool, claims: Claim[]): Promise<void> {
  await updateClaims(pool, claims, `"leasedUntil" = now() + interval '${LEASE_MS} ms'`);
}

/** Hands back deliveries that were never tried. */
export async function releaseClaims(pool: pg.Pool, claims: Claim[]): Promise<void> {
  await updateClaims(pool, claims, `claim = NULL, "leasedUntil" = NULL`);
}

// A locked row is being recorded; waiting for it could deadlock with that group commit.
async function updateClaims(pool: pg.Pool, claims: Claim[], assignments: string): Promise<void> {
  if (claims.length === 0) return;
  await pool.query(
    `UPDATE "Delivery" SET ${assignments} WHERE id = ANY (ARRAY(
       SELECT id FROM "Delivery" WHERE id = ANY ($1) AND claim = ANY ($2) FOR UPDATE SKIP LOCKED))`,
    [claims.map(({ id }) => id), [...new Set(claims.map(({ claim }) => claim))]],
  );
}
