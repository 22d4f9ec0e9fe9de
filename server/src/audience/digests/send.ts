import { topics } from '../../delivery/topics.ts';
import { Prisma, type Project } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Services } from '../../platform/services.ts';
import { projectView } from '../../platform/urls.ts';
import { carry, type Deferred, lockDeferred, skipDeferred } from './deferred.ts';
import { memberDigests } from './members.ts';
import type { DigestReaders } from './readers.ts';
import { latestDigestTime, type Schedule } from './schedule.ts';
import { subscriberDigests } from './subscribers.ts';

/** Recipients to a transaction. */
const PAGE = 250;
const PAGE_TIMEOUT_MS = 120_000;

/** A recipient's oldest deferred row. */
interface Oldest extends Pick<Deferred, 'recipientId' | 'grounds'> {
  createdAt: Date;
  lastDigestAt: Date | null;
}

/** The due recipients' languages, where they have a say. */
type Due = Map<number, string | undefined>;

/** Queues a digest for everyone who has had something waiting since before their latest digest hour. */
export async function sendDueDigests(services: Services): Promise<void> {
  for (const readers of [memberDigests, subscriberDigests]) {
    for (let after: number | undefined = 0; after !== undefined;) {
      const cursor: number = after;
      after = await services.db.$transaction((tx) => sendPage(services, tx, readers, cursor), {
        timeout: PAGE_TIMEOUT_MS,
      });
      for (const topic of [topics.urgentDue, topics.crowdDue]) services.live.announce(topic);
    }
  }
}

/** Answers with the cursor of the next page, if there may be one. */
async function sendPage(
  services: Services,
  tx: Transaction,
  readers: DigestReaders,
  after: number,
): Promise<number | undefined> {
  // Sweeps take turns, so that each sees the digests that the other has made.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended('digests', 0))`;
  const oldest = await tx.$queryRaw<Oldest[]>`
    SELECT page."recipientId", page.grounds, (SELECT "createdAt" FROM "Event" WHERE id = page."eventId"),
      (SELECT at FROM "LastDigest" WHERE "recipientId" = page."recipientId" AND reason = page.reason) AS "lastDigestAt"
    FROM (
      SELECT DISTINCT ON ("recipientId") "recipientId", "eventId", reason, grounds FROM "Delivery" d
      WHERE state = 'DEFERRED' AND "recipientId" > ${after} AND ${readers.waiting}
      ORDER BY "recipientId", id LIMIT ${PAGE}
    ) page ORDER BY 1`;
  if (oldest.length === 0) return undefined;

  const due = dueAmong(oldest, await readers.choices(tx, oldest), services.clock.now());
  const rows = await lockDeferred(
    tx,
    Prisma.sql`d."recipientId" = ANY (${[...due.keys()]}::int[]) AND ${readers.waiting}`,
  );
  for (const [id, ofProject] of groupBy(rows, ({ projectId }) => projectId)) {
    const project = await tx.project.findUnique({ where: { id } });
    if (!project) continue;
    const wanted = await dropUnwanted(tx, readers, project, ofProject);
    await queueDigests(services, tx, readers, project, wanted, due);
  }
  return oldest.at(-1)!.recipientId;
}

function dueAmong(oldest: Oldest[], choices: Awaited<ReturnType<DigestReaders['choices']>>, now: Date): Due {
  const times = new Map<string, Date>();
  const timeOf = (schedule: Schedule): Date => {
    const key = `${schedule.hour} ${schedule.timeZone}`;
    if (!times.has(key)) times.set(key, latestDigestTime(schedule, now));
    return times.get(key)!;
  };

  const due: Due = new Map();
  for (const { recipientId, createdAt, lastDigestAt } of oldest) {
    const chosen = choices.get(recipientId);
    const time = chosen ? timeOf(chosen) : now;
    if (createdAt <= time && !(lastDigestAt && lastDigestAt >= time)) due.set(recipientId, chosen?.language);
  }
  return due;
}

async function dropUnwanted(
  tx: Transaction,
  readers: DigestReaders,
  project: Project,
  rows: Deferred[],
): Promise<Deferred[]> {
  const refusals = await readers.refusals(tx, project, rows);
  const rowsWith = (refusal: unknown): Deferred[] =>
    rows.filter((_row, index) => refusals[index] === refusal);
  for (const refusal of new Set(refusals)) if (refusal) await skipDeferred(tx, rowsWith(refusal), refusal);
  return rowsWith(null);
}

/** Readers who wait for the same events share one digest event, so that it is put together and rendered once. */
async function queueDigests(
  services: Services,
  tx: Transaction,
  readers: DigestReaders,
  project: Project,
  rows: Deferred[],
  due: Due,
): Promise<void> {
  const { reason } = readers;
  const languageOf = (own: Deferred[]): string => due.get(own[0]!.recipientId) ?? project.language;
  const digests = [...groupBy(rows, (row) => `${row.recipientId} ${row.rehearsal}`).values()];
  const alike = groupBy(digests, (own) => [languageOf(own), ...own.map(({ eventId }) => eventId)].join());

  for (const same of alike.values()) {
    const content = await readers.view(services, tx, project, same[0]!, languageOf(same[0]!));
    await carry(services, tx, same.flat(), {
      type: 'digest',
      view: { project: projectView(services.settings, project), ...content },
      reason,
      readers: same.map((own) => ({ recipientId: own[0]!.recipientId, grounds: readers.grounds(own) })),
    });
  }
  await tx.$executeRaw`
    INSERT INTO "LastDigest" ("recipientId", reason, at)
    SELECT DISTINCT id, ${reason}::"DeliveryReason", ${services.clock.now()}::timestamptz
    FROM unnest(${digests.map((own) => own[0]!.recipientId)}::int[]) id
    ON CONFLICT ("recipientId", reason) DO UPDATE SET at = excluded.at`;
}
