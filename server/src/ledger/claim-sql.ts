// The statement that leases deliveries, in its parts. Throughout, `d` is the delivery in question.
// Its parameters are the lane, the priority, how many to take, and the claim's token.
import { killedPresences } from '../platform/workers.ts';

export const LEASE_MS = 15_000;

/** It is due, and no living worker has it. A claim's token begins with its worker's presence. */
export const claimable = `d.state = 'PENDING' AND d."dueAt" <= now()
  AND (d."leasedUntil" IS NULL OR d."leasedUntil" < now() OR left(d.claim::text, 8) = ANY (${killedPresences}))`;

const ownEvent = `SELECT sending, rehearsal, "createdAt", mends <> '{}' AS amends, restrictions IS NOT NULL AS restricted
  FROM "Event" WHERE id = d."eventId" LIMIT 1`;

/**
 * The recipient's deliveries in this thread, `d` among them. A later one is `newer` unless it is an amendment, was
 * retracted, or is a rehearsal while `d` is real. It is `running` unless someone has stopped it.
 */
const inSameThread = `
  SELECT *,
    sequence > d.sequence AND (
      SELECT mends = '{}' AND NOT retracted AND (event.rehearsal OR NOT rehearsal) FROM "Event" WHERE id = "eventId"
    ) AS newer,
    sequence > d.sequence AND (SELECT sending FROM "Event" WHERE id = "eventId") = 'RUNNING' AS running
  FROM "Delivery" WHERE "recipientId" = d."recipientId" AND "threadId" = d."threadId" ORDER BY sequence`;

// What each of those, as `other`, can mean for `d`.
/** An amendment passes a message that is stopped, since it must neither wait for that one nor set it going. */
const mustGoFirst = `other.sequence < d.sequence AND other.state = 'PENDING' AND (NOT event.amends
  OR other.claim IS NOT NULL OR (SELECT sending FROM "Event" WHERE id = other."eventId") = 'RUNNING')`;
const wentBefore = `other.sequence < d.sequence AND other.state = 'SENT'`;
const waitsBehind = `other.newer AND other.state = 'PENDING' AND other.running`;
const hasOvertaken = `other.newer AND (other.state IN ('SENT', 'CAPTURED') OR other.claim IS NOT NULL)`;
/** A stopped update replaces nothing. A stopped resolution still does, since what came before it is no longer true. */
const replaces = `other.newer AND CASE WHEN other.replaceable THEN other.state = 'PENDING' AND other.running
  ELSE other.state = 'PENDING' OR other.cause IS NOT DISTINCT FROM 'CANCELLED' END`;

const placeInThread = `
  SELECT max(other.sequence) AS "lastSequence",
    bool_or(${mustGoFirst}) AS blocked,
    bool_or(${waitsBehind}) AS followed,
    bool_or(${replaces}) AS replaced,
    bool_or(${hasOvertaken}) AS overtaken,
    json_agg(json_build_object('eventId', other."eventId", 'reference', other.reference))
      FILTER (WHERE ${wentBefore}) AS earlier
  FROM (${inSameThread}) other`;

/** A row whose lease ran out is not replaced: it may be on its way still, and must arrive first. */
const isStale = `thread.overtaken OR (thread.replaced AND d.replaceable AND d.claim IS NULL)`;

/** Step 1: locks the deliveries at one end of the queue that nothing holds back. */
const pick = (order: 'ASC' | 'DESC', condition: string): string => `
  SELECT d.ctid AS place, event.sending, event.restricted, least(event."createdAt", d."queuedAt") AS "chosenAt",
    thread."lastSequence", thread.earlier, thread.followed, ${isStale} AS stale,
    d.claim IS NOT NULL AS "takenOver"
  FROM "Delivery" d, LATERAL (${ownEvent}) event, LATERAL (${placeInThread}) thread
  WHERE d."laneId" = $1 AND d.priority = $2 AND ${claimable} AND ${condition} AND NOT thread.blocked
  ORDER BY d."dueAt" ${order}, d.id ${order} LIMIT $3
  FOR UPDATE OF d SKIP LOCKED`;

/** A row whose lease ran out was in the hands of a worker that may have sent it. */
const mayHaveArrived = `(d."mayHaveArrived" OR d.claim IS NOT NULL)`;

/** It does not depend on `d`, so a claim reads it once. */
const latestWording = `(
  SELECT coalesce(max(id), 0) FROM "Revision" WHERE "projectId" = (SELECT "projectId" FROM "Lane" WHERE id = $1))`;

/** Step 2: puts the token and the lease on them, and settles their wording before anything can be sent. */
const lease = `
  UPDATE "Delivery" d SET claim = $4, "leasedUntil" = now() + interval '${LEASE_MS} ms',
    "mayHaveArrived" = ${mayHaveArrived},
    wording = CASE WHEN ${mayHaveArrived} THEN d.wording ELSE greatest(d.wording, ${latestWording}) END
  FROM picked WHERE d.ctid = picked.place
  RETURNING picked.*, d.id, d.claim, d."eventId", d."recipientId", d.reason, d.grounds, d.tries, d."queuedAt",
    d.wording, d.cause IS NOT NULL AS "hasCause", d."doubtedAt" IS NOT NULL AS doubted`;

/** Step 3: reads each one's address and consent as they are now. */
const recipientNow = `
  SELECT r.address, encode(r.fingerprint, 'hex') AS fingerprint, r.suppression,
    s.state AS "subscriberState", s.name, s.language, s."timeZone", s.credentials,
    EXISTS (SELECT FROM "SubscriberHistory" WHERE "subscriberId" = r.id AND until >= claimed."chosenAt" OFFSET 0)
      AS "choicesChanged"
  FROM "Recipient" r LEFT JOIN "Subscriber" s USING (id) WHERE r.id = claimed."recipientId" LIMIT 1`;

/** A claim reads the project once, so one that is public and has no groups pays nothing for each row. */
const isGuarded = `reason IN ('SUBSCRIBER', 'COPY', 'CONTACT') AND (restricted OR (
  SELECT access = 'PRIVATE' OR EXISTS (SELECT FROM "CustomerGroup" WHERE "projectId" = project.id)
  FROM "Project" project WHERE id = (SELECT "projectId" FROM "Lane" WHERE id = $1)))`;

const claimSql = (order: 'ASC' | 'DESC', condition = 'true'): string => `
  WITH picked AS (${pick(order, condition)}), claimed AS (${lease})
  SELECT id, claim, "eventId", "recipientId", reason, grounds, tries, stale, "lastSequence", earlier, followed,
    wording, "hasCause", doubted, "takenOver", sending, recipient.*,
    date_part('epoch', now() - "queuedAt") * 1000 AS "queuedForMs",
    ${isGuarded} AS "isGuarded"
  FROM claimed, LATERAL (${recipientNow}) recipient
  ORDER BY claimed.id`;

const wasReachedLately = `EXISTS (
  SELECT FROM "Delivery" WHERE "recipientId" = d."recipientId" AND state = 'SENT' AND "threadId" = ANY (ARRAY(
    SELECT (SELECT "threadId" FROM "Event" WHERE id = "eventId") FROM "DeliveryCount"
    WHERE "laneId" = $1 AND state = 'SENT' ORDER BY "lastAt" DESC LIMIT 5)) OFFSET 0)`;

export const claimStatements = {
  oldest: claimSql('ASC'),
  newestUntried: claimSql('DESC', 'd.cause IS NULL'),
  /** The same, to a recipient whom the lane has reached lately. */
  control: claimSql('DESC', `d.cause IS NULL AND ${wasReachedLately}`),
};
