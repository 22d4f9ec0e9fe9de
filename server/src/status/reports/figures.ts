import type { ReportView } from '../../events/views.ts';
import type { Project } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { inOrder } from '../layout.ts';
import { uptimeIn } from '../uptime/count.ts';
import { historiesOf } from '../uptime/history.ts';

export type Figures = Omit<ReportView, 'id' | 'url'>;

/** Counts a period. Internal incidents are in none of the numbers, so the team and the public see the same. */
export async function countFigures(
  db: Transaction,
  project: Project,
  from: Date,
  to: Date,
): Promise<Figures> {
  const inPeriod = { gte: from, lt: to };
  const isPublic = { projectId: project.id, internal: false };
  const began = { ...isPublic, startedAt: inPeriod };

  const histories = await historiesOf(db, project.id, from, to);
  const components = await db.component.findMany({
    where: { projectId: project.id },
    orderBy: inOrder,
    include: { uptimeTarget: true, _count: { select: { incidents: { where: { incident: began } } } } },
  });
  const resolved = await db.incident.findMany({
    where: { ...isPublic, resolvedAt: inPeriod },
    select: { startedAt: true, resolvedAt: true },
  });
  const msToResolve = resolved.reduce(
    (sum, { startedAt, resolvedAt }) => sum + Number(resolvedAt) - Number(startedAt),
    0,
  );

  return {
    from: from.toISOString(),
    to: to.toISOString(),
    timeZone: project.timeZone,
    incidentCount: await db.incident.count({ where: began }),
    meanSecondsToResolve: resolved.length > 0 ? Math.round(msToResolve / resolved.length / 1000) : null,
    components: components.flatMap(({ id, key, name, uptimeTarget, _count }) => {
      const history = histories.get(id);
      if (!history) return [];
      const { uptime, downSeconds } = uptimeIn(history, { since: from.getTime(), until: to.getTime() });
      const target = uptimeTarget?.percent ?? null;
      return uptime === null
        ? []
        : [{ id, key, name, uptime, downSeconds, target, incidentCount: _count.incidents }];
    }),
  };
}
