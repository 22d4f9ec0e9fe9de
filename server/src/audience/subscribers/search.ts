import { Prisma, type Subscriber } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database.ts';
import { anywhere } from '../../platform/like.ts';
import { isAmong, type Segment, type SegmentFilter, segmentsOf, sizeOf } from './segments.ts';

const FEW = 2000;
const LAST_ID = 2 ** 31 - 1;

export interface Search extends SegmentFilter {
  /** Anywhere in the address or name. */
  search: string;
  /** The start of the address, which an index finds. The page is then in the order of addresses. */
  startsWith: string;
  /** The last id of the page before. */
  after?: number;
  take: number;
}

/** A page of subscribers, newest first. */
export async function findSubscribers(db: Database, projectId: string, query: Search): Promise<Subscriber[]> {
  const hasWords = query.search !== '' || query.startsWith !== '';
  const segments = (await segmentsOf(db, [projectId])).filter(
    (segment) => isAmong(query, segment) && !(hasWords && segment.state === 'UNSUBSCRIBED'),
  );
  const ids = await idsOfPage(db, projectId, segments, query);
  const rows = await db.subscriber.findMany({ where: { id: { in: ids } } });
  return rows.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}

async function idsOfPage(
  db: Database,
  projectId: string,
  segments: Segment[],
  query: Search,
): Promise<number[]> {
  const idsOf = async (page: Prisma.Sql): Promise<number[]> =>
    (await db.$queryRaw<{ id: number }[]>(page)).map(({ id }) => id);
  if (query.startsWith) return idsOf(pageByAddress(projectId, segments, query));
  if (!query.search) return idsOf(pageOfNewest(projectId, segments, query));

  // Common words fill a page from the newest few, and an index is quick for the rare ones.
  const ids = await idsOf(pageAmongNewest(projectId, segments, query));
  if (ids.length === query.take || sizeOf(segments) <= FEW) return ids;
  return idsOf(pageOfAllMatches(projectId, segments, query));
}

/** A condition on a listing `l`, and a `segment` of those that `rowsOf` gives. */
const inSegment = Prisma.sql`(l.channel, l.state, l.suppression) = (segment.channel, segment.state, segment.suppression)`;

function rowsOf(segments: Segment[]): Prisma.Sql {
  return Prisma.sql`json_to_recordset(${JSON.stringify(segments)}::json)
    AS segment (channel text, state "SubscriberState", suppression text)`;
}

function pageOfNewest(
  projectId: string,
  segments: Segment[],
  query: Pick<Search, 'search' | 'after' | 'take'>,
): Prisma.Sql {
  const { search, after = LAST_ID, take } = query;
  return Prisma.sql`
    SELECT id FROM ${rowsOf(segments)}, LATERAL (
      SELECT id FROM "SubscriberListing" l
      WHERE "projectId" = ${projectId}::uuid AND ${inSegment} AND id < ${after} AND ${mentioning(search)}
      ORDER BY id DESC LIMIT ${take}
    ) newest ORDER BY id DESC LIMIT ${take}`;
}

function pageAmongNewest(
  projectId: string,
  segments: Segment[],
  { search, after, take }: Search,
): Prisma.Sql {
  return Prisma.sql`
    SELECT id FROM (${pageOfNewest(projectId, segments, { search: '', after, take: FEW })}) l
    WHERE ${mentioning(search)} ORDER BY id DESC LIMIT ${take}`;
}

/** The trigram indexes serve it, where PostgreSQL has pg_trgm. */
function pageOfAllMatches(
  projectId: string,
  segments: Segment[],
  { search, after = LAST_ID, take }: Search,
): Prisma.Sql {
  const pattern = anywhere(search);
  return Prisma.sql`
    WITH matches AS MATERIALIZED (
      SELECT id FROM "Recipient" WHERE "projectId" = ${projectId}::uuid AND address ILIKE ${pattern}
      UNION SELECT id FROM "Subscriber" WHERE "projectId" = ${projectId}::uuid AND name ILIKE ${pattern})
    SELECT id FROM (SELECT id FROM matches WHERE id < ${after} ORDER BY id DESC OFFSET 0) newest
    WHERE (SELECT true FROM "SubscriberListing" l, ${rowsOf(segments)} WHERE l.id = newest.id AND ${inSegment})
    ORDER BY id DESC LIMIT ${take}`;
}

/** Where the filters leave few, it reads those rather than walk through all the addresses that match. */
function pageByAddress(
  projectId: string,
  segments: Segment[],
  { search, startsWith, after, take }: Search,
): Prisma.Sql {
  const candidates =
    sizeOf(segments) <= FEW
      ? Prisma.sql`(${pageOfNewest(projectId, segments, { search, take: 2 * FEW })}) few,
        LATERAL (SELECT address FROM "Recipient" WHERE id = few.id LIMIT 1) r WHERE`
      : Prisma.sql`"Recipient" r WHERE "projectId" = ${projectId}::uuid AND (
        SELECT true FROM "SubscriberListing" l, ${rowsOf(segments)}
        WHERE l.id = r.id AND ${inSegment} AND ${mentioning(search)}) AND`;
  return Prisma.sql`
    SELECT id FROM ${candidates} ${addressesFrom(startsWith, after)} ORDER BY address COLLATE "C", id LIMIT ${take}`;
}

/** Addresses are ASCII, and only a webhook's may have capitals. */
function addressesFrom(typed: string, after: number | undefined): Prisma.Sql {
  const start = typed.includes('://') ? typed : typed.toLowerCase();
  const lastSeen = Prisma.sql`(SELECT address FROM "Recipient" WHERE id = ${after ?? 0})`;
  return Prisma.sql`address COLLATE "C" >= greatest(${start} COLLATE "C", ${lastSeen})
    AND address COLLATE "C" < ${`${start}\x7f`} AND (address IS DISTINCT FROM ${lastSeen} OR id > ${after ?? 0})`;
}

/** A condition on a listing `l`. */
function mentioning(words: string): Prisma.Sql {
  if (!words) return Prisma.sql`true`;
  const pattern = anywhere(words);
  return Prisma.sql`(
    (SELECT address FROM "Recipient" WHERE id = l.id) ILIKE ${pattern}
    OR (SELECT name FROM "Subscriber" WHERE id = l.id) ILIKE ${pattern})`;
}
