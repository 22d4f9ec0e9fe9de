import { subscriberKindOf } from '../../audience/subscribers/kinds.ts';
import type { Recipient, Subscriber, Suppression } from '../../generated/prisma/client.ts';
import { hexOf, listKeyOf } from '../../ledger/recipients.ts';
import type { Services } from '../../platform/services.ts';
import { csvFile } from '../csv.ts';
import { DELETED } from '../import/follows.ts';

const PAGE_SIZE = 2000;

type Row = Subscriber & Pick<Recipient, 'channel' | 'address' | 'suppression'> & { hash: string };

const suppressionWords: Record<Suppression, string> = {
  GONE: 'bounced',
  COMPLAINT: 'complained',
  OPT_OUT: 'stopped',
};

/** The whole list as CSV that imports back to the same list. It holds no signing secret and no push key. */
export async function* exportSubscribers(services: Services, projectId: string): AsyncGenerator<string> {
  const columns = await columnsOf(services, projectId);
  const cells = Object.values(columns);
  async function* pages(): AsyncGenerator<string[][]> {
    for (let after: number | undefined = 0; after !== undefined;) {
      const page = await pageAfter(services, projectId, after);
      yield page.map((row) => cells.map((cell) => cell(row) ?? ''));
      after = page.at(-1)?.id;
    }
  }
  yield* csvFile(Object.keys(columns), pages());
}

async function columnsOf(
  { db, vault }: Services,
  projectId: string,
): Promise<Record<string, (row: Row) => string | null | undefined>> {
  const query = { where: { projectId }, select: { id: true, key: true } };
  const inUse = await db.component.findMany({ ...query, where: { projectId, archivedAt: null } });
  const components = new Map(inUse.map(({ id, key }) => [id, key]));
  const groups = new Map((await db.componentGroup.findMany(query)).map(({ id, key }) => [id, key]));
  const yesOrNo = (flag: boolean): string => (flag ? 'yes' : 'no');
  const hasLeft = (row: Row): boolean => row.state === 'UNSUBSCRIBED';

  return {
    channel: (row) => subscriberKindOf(row).name,
    address: (row) => (hasLeft(row) ? null : row.address),
    name: (row) => row.name,
    state: (row) => row.state.toLowerCase(),
    suppression: (row) => row.suppression && suppressionWords[row.suppression],
    components: (row) =>
      row.follows.flatMap((id) => (groups.has(id) ? [] : (components.get(id) ?? DELETED))).join(', '),
    groups: (row) => row.follows.flatMap((id) => groups.get(id) ?? []).join(', '),
    min_severity: (row) => row.minSeverity.toLowerCase(),
    topics: (row) => row.topics.join(', ').toLowerCase() || 'none',
    incidents: (row) => row.incidents.join(', '),
    only_incidents: (row) => yesOrNo(row.onlyIncidents),
    digest_hour: (row) => row.digestHour?.toString(),
    critical_at_once: (row) => yesOrNo(row.criticalAtOnce),
    language: (row) => row.language,
    time_zone: (row) => row.timeZone,
    webhook_contact: (row) => row.contact,
    webhook_format: (row) =>
      row.credentials && subscriberKindOf(row).file.payloadFormat?.(row.credentials, vault),
    source: (row) => row.source.toLowerCase(),
    created_at: (row) => row.createdAt.toISOString(),
    confirmed_at: (row) => row.confirmedAt?.toISOString(),
    address_hash: (row) => (hasLeft(row) ? row.hash : null),
    unsubscribed_at: (row) => (hasLeft(row) ? row.unsubscribedAt?.toISOString() : null),
  };
}

/** Through `pg` itself, which reads wide rows several times as fast as Prisma. */
async function pageAfter({ pool, vault }: Services, projectId: string, after: number): Promise<Row[]> {
  const { rows } = await pool.query<Row>(
    `SELECT s.*, s.topics::text[] AS topics, r.channel, r.address, r.suppression, coalesce(
       (SELECT encode(key, 'hex') || ':' || encode(hash, 'hex') FROM "ForeignOptOut" WHERE "standInId" = s.id),
       $3 || ':' || encode(r.fingerprint, 'hex')) AS hash
     FROM "Subscriber" s, LATERAL (SELECT * FROM "Recipient" WHERE id = s.id LIMIT 1) r
     WHERE s."projectId" = $1 AND s.id > $2 ORDER BY s.id LIMIT ${PAGE_SIZE}`,
    [projectId, after, hexOf(listKeyOf(vault, projectId))],
  );
  return rows;
}
