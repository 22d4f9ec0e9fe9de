import type { Transaction } from '../../platform/database.ts';
import type { History } from './count.ts';

/**
 * The history of each of a project's components, by id, with the spans that touch the time from `from` to `to`.
 * It begins when the component was created, or earlier if something was backdated for it.
 */
export async function historiesOf(
  db: Transaction,
  projectId: string,
  from: Date,
  to: Date,
): Promise<Map<string, History>> {
  const beginnings = await db.$queryRaw<{ id: string; since: Date }[]>`
    SELECT id, least("createdAt", (SELECT min(since) FROM "StatusSpan" WHERE "componentId" = c.id)) AS since
    FROM "Component" c WHERE "projectId" = ${projectId}::uuid`;
  const histories = new Map(
    beginnings.map(({ id, since }): [string, History] => [
      id,
      { since: since.getTime(), until: to.getTime(), spans: [] },
    ]),
  );

  const spans = await db.statusSpan.findMany({
    where: { component: { projectId }, since: { lt: to }, OR: [{ until: null }, { until: { gt: from } }] },
    orderBy: { since: 'asc' },
  });
  for (const { componentId, status, since, until } of spans)
    histories
      .get(componentId)
      ?.spans.push({ status, since: since.getTime(), until: (until ?? to).getTime() });
  return histories;
}
