import { projectView } from '../../events/project-view.ts';
import { Prisma, type Project } from '../../generated/prisma/client.ts';
import { topics } from '../../ledger/topics.ts';
import { allowLong, takeLock, type Transaction } from '../../platform/database.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Services } from '../../platform/services.ts';
import { carry, type Deferred, dropRefused, lockDeferred } from '../bundles/deferred.ts';
import type { DigestReaders } from '../bundles/readers.ts';
import { type Due, dueReaders } from './due.ts';
import { memberDigests } from './members.ts';
import { subscriberDigests } from './subscribers.ts';

/** Recipients to a transaction. */
const PAGE = 250;
const PAGE_TIMEOUT_MS = 120_000;

/** Queues a digest for everyone who is due. When nobody is, it costs one query for each kind of reader. */
export async function sendDueDigests(services: Services): Promise<void> {
  const { ledgerDb, clock, live } = services;
  for (const readers of [memberDigests, subscriberDigests]) {
    const ids = [...(await dueReaders(ledgerDb, readers, clock.now())).keys()];
    for (let start = 0; start < ids.length; start += PAGE) {
      const page = ids.slice(start, start + PAGE);
      await ledgerDb.$transaction((tx) => sendPage(services, tx, readers, page), {
        timeout: PAGE_TIMEOUT_MS,
      });
      for (const topic of [topics.urgentDue, topics.crowdDue]) live.announce(topic);
    }
  }
}

async function sendPage(
  services: Services,
  tx: Transaction,
  readers: DigestReaders,
  recipientIds: number[],
): Promise<void> {
  // Sweeps take turns and then ask again, so that each sees the digests that the other has made.
  await allowLong(tx);
  await takeLock(tx, 'digests');
  const due = await dueReaders(tx, readers, services.clock.now(), recipientIds);
  const rows = await lockDeferred(
    tx,
    Prisma.sql`d."recipientId" = ANY (${[...due.keys()]}::int[]) AND ${readers.waiting}`,
  );
  for (const [id, ofProject] of groupBy(rows, ({ projectId }) => projectId)) {
    const project = await tx.project.findUnique({ where: { id } });
    if (!project) continue;
    const wanted = await dropRefused(tx, ofProject, await readers.refusals(tx, project, ofProject));
    await queueDigests(services, tx, readers, project, wanted, due);
  }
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
  const groups = await readers.groupsOf?.(tx, project, rows);
  const groupsOf = (own: Deferred[]): string[] => groups?.get(own[0]!.recipientId) ?? [];
  const alike = groupBy(digests, (own) =>
    [languageOf(own), ...groupsOf(own), ...own.map(({ eventId }) => eventId)].join(),
  );

  for (const same of alike.values()) {
    const content = await readers.view(
      services,
      tx,
      project,
      same[0]!,
      languageOf(same[0]!),
      groupsOf(same[0]!),
    );
    await carry(services, tx, same.flat(), {
      type: 'digest',
      view: { project: projectView(services.settings, project), ...content },
      reason,
      readers: same.map((own) => ({
        recipientId: own[0]!.recipientId,
        grounds: readers.grounds(own, groupsOf(own)),
      })),
    });
  }
  await tx.$executeRaw`
    INSERT INTO "LastDigest" ("recipientId", reason, at)
    SELECT DISTINCT id, ${reason}::"DeliveryReason", ${services.clock.now()}::timestamptz
    FROM unnest(${digests.map((own) => own[0]!.recipientId)}::int[]) id
    ON CONFLICT ("recipientId", reason) DO UPDATE SET at = excluded.at`;
}
