import { createHash, randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { groupsAt, judgedBy } from '../../audience/customers/standing.ts';
import {
  type LeftOutReason,
  pastInLedger,
  waitsForDigest,
  whyLeftOut,
} from '../../audience/subscribers/matching.ts';
import { type Segment, segmentsOf, sizeOf } from '../../audience/subscribers/segments.ts';
import { channelsOf } from '../../channels/all.ts';
import { groupsConcerned, restrictionsOf } from '../../events/restrictions.ts';
import { type Event, Prisma } from '../../generated/prisma/client.ts';
import { progressOf } from '../../ledger/progress.ts';
import type { Database } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { inTurn, Turns } from '../../platform/turns.ts';
import { canBeSampled, everyoneOf, type Exceptions, samplesOf, turnsOnEachPerson } from './samples.ts';

const REUSE_MS = 30_000;
/** A longer list changes all the time in an outage, and is too dear to read whole again for every sign-up. */
const SHORT_LIST = 20_000;
const NO_THREAD = '00000000-0000-0000-0000-000000000000';
const END_OF_TIME = new Date('9999-01-01');

/** Subscribers who fare alike. */
export interface Group {
  channel: string;
  /** Null for those who are told. */
  rule: LeftOutReason | null;
  deferred: boolean;
  /** These two only for SMS, whose length they decide. */
  language: string | null;
  timeZone: string | null;
  /** Those of their customer groups that see more of the event than a stranger does. */
  groupIds: string[];
  count: number;
}

export interface Crowd {
  groups: Group[];
  countedAt: Date;
  /** An earlier event of the thread is still being planned, so more may turn out to have heard of it. */
  provisional: boolean;
}

const counts = new LRUCache<string, Crowd>({ max: 200 });
/** However many authors type, a project's counting takes one database connection. */
const turns = new Turns();

/**
 * Counts an event's subscribers by the planner's rules, but for those whom another audience has chosen. It takes
 * no lock. The query is the key to its result, so a change that no rule reads, as of the text, is not counted again.
 */
export async function countCrowd(
  { db, clock }: Services,
  event: Event,
  { isNewThread, ...exceptions }: { isNewThread: boolean } & Exceptions,
): Promise<Crowd> {
  // Each dry run makes up its own time, and its own id for a new thread.
  const threadId = isNewThread ? NO_THREAD : event.threadId;
  const segments = await segmentsOf(db, [event.projectId]);
  const isSampled = await canBeSampled(db, event, sizeOf(segments));
  const query = grouping({ ...event, threadId, createdAt: END_OF_TIME }, exceptions, isSampled);
  const earlier = await db.event.findMany({
    where: { threadId, OR: [{ plannedAt: null }, { sending: 'CANCELLED' }] },
    select: { sequence: true, plannedAt: true },
  });
  // An amendment's audience grows with every message that leaves.
  const sent = await progressOf(db, [...event.mends, ...event.mendsQuotes]);
  const version = await listVersion(db, event, segments);
  const key = createHash('sha256')
    .update(JSON.stringify([query.sql, query.values, earlier, [...sent], version]))
    .digest('base64');

  function recent(): Crowd | undefined {
    const crowd = counts.get(key);
    return crowd && clock.now().getTime() - crowd.countedAt.getTime() < REUSE_MS ? crowd : undefined;
  }

  async function count(): Promise<Crowd> {
    const groups = await db.$queryRaw<Group[]>(query);
    const crowd = { groups, countedAt: clock.now(), provisional: earlier.some((one) => !one.plannedAt) };
    counts.set(key, crowd);
    return crowd;
  }

  return recent() ?? inTurn({ turns }, { name: event.projectId }, async () => recent() ?? count());
}

function grouping(event: Event, exceptions: Exceptions, isSampled: boolean): Prisma.Sql {
  const isTexted = Prisma.sql`r.channel = ANY (${channelsOf(['sms'])}::text[])`;
  const past = { ...pastInLedger(event), knows: Prisma.sql`s.id = ANY (${exceptions.knowingIds}::int[])` };
  return Prisma.sql`
    SELECT r.channel, ${whyLeftOut(event, past)} AS rule, ${waitsForDigest(event)} AS deferred,
      CASE WHEN ${isTexted} THEN s.language END AS language,
      CASE WHEN ${isTexted} THEN s."timeZone" END AS "timeZone",
      ${groupsAmong(event)}::text[] AS "groupIds", sum(sample.weight)::int AS count
    FROM ${(isSampled ? samplesOf : everyoneOf)(event, exceptions)}
    GROUP BY 1, 2, 3, 4, 5, 6`;
}

function groupsAmong(event: Event): Prisma.Sql {
  const concerned = groupsConcerned(restrictionsOf(event));
  if (concerned.length === 0) return Prisma.sql`'{}'`;
  return Prisma.sql`ARRAY(
    SELECT own FROM unnest(${groupsAt(event.projectId, judgedBy)}) own WHERE own = ANY (${concerned}::uuid[]))`;
}

/** Differs once anyone has come, gone or changed their choices, unless the list is long and choices do not decide. */
async function listVersion(db: Database, event: Event, segments: Segment[]): Promise<unknown> {
  const { projectId, restrictions } = event;
  if (turnsOnEachPerson(event) && sizeOf(segments) > SHORT_LIST) return null;
  // Who has access, and who is in which group, keeps no version.
  if (restrictions) return randomUUID();
  const [newest] = await db.$queryRaw<object[]>`
    SELECT (SELECT max(id) FROM "SubscriberHistory") AS change,
      (SELECT max(id) FROM "Subscriber" WHERE "projectId" = ${projectId}::uuid) AS subscriber,
      -- The history leaves out the language and zone, which decide how long an SMS is. A likeness has them.
      (SELECT md5(string_agg(likeness::text || total, ' ' ORDER BY likeness)) FROM (
        SELECT likeness, sum(count) AS total FROM "LikenessCount"
        WHERE "projectId" = ${projectId}::uuid AND channel = ANY (${channelsOf(['sms'])}::text[])
        GROUP BY likeness HAVING sum(count) > 0) alike) AS texted`;
  return [segments, newest];
}
