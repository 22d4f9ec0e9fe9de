import { removeSubscriber } from '../audience/subscribers/leave.ts';
import { type Engagement, Prisma, type Project } from '../generated/prisma/client.ts';
import type { Database } from '../platform/database.ts';
import { enqueue } from '../platform/jobs.ts';
import type { Services } from '../platform/services.ts';

const STEP = 1000;

/**
 * Tracked mail has gone to them over two years in which they opened and clicked nothing. Time without mail counts
 * for nothing. The span is spelled as in the index `Engagement_inactive`.
 */
function inactiveIn(projectId: string): Prisma.Sql {
  return Prisma.sql`"Engagement" WHERE "projectId" = ${projectId}::uuid
    AND "lastMailedAt" - greatest("firstMailedAt", "lastActiveAt") >= interval '730 days'
    AND (SELECT tracking FROM "Project" WHERE id = ${projectId}::uuid)`;
}

export function inactiveSubscribers(
  db: Database,
  projectId: string,
  { after = 0, take }: { after?: number; take: number },
): Promise<Engagement[]> {
  return db.$queryRaw`SELECT * FROM ${inactiveIn(projectId)} AND id > ${after} ORDER BY id LIMIT ${take}`;
}

export async function countInactive(db: Database, projectId: string): Promise<number> {
  const [{ count }] = await db.$queryRaw<
    [{ count: number }]
  >`SELECT count(*)::int FROM ${inactiveIn(projectId)}`;
  return count;
}

/** Leaves the work to a job, since they may be many. Gives how many there are. */
export async function startRemovingInactive({ db }: Services, { id: projectId }: Project): Promise<number> {
  const count = await countInactive(db, projectId);
  await enqueue(db, 'removeInactive', { projectId }, { key: `removeInactive ${projectId}` });
  return count;
}

/** They are removed, not unsubscribed: they never asked to leave, so an import may add them again. */
export async function removeInactive(
  services: Services,
  { projectId }: { projectId: string },
): Promise<void> {
  for (let after = 0; ;) {
    const ids = (await inactiveSubscribers(services.db, projectId, { after, take: STEP })).map(
      ({ id }) => id,
    );
    if (ids.length === 0) return;
    await removeSubscriber(services, ...ids);
    after = ids.at(-1)!;
  }
}
