import type { ReportView, UptimeView } from '../../events/views.ts';
import type { Project, Report } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { inOrder } from '../layout.ts';
import { componentsSeen, noticesSeen, type Onlooker, TEAM } from '../seen.ts';
import { shown } from '../shown.ts';
import { type History, uptimeIn } from '../uptime/count.ts';
import { historiesOf } from '../uptime/history.ts';
import type { Interval } from '../uptime/intervals.ts';

export type Figures = Omit<ReportView, 'id' | 'url' | 'replaces'>;

/** Counts a period. Internal and retracted incidents are in none of the numbers, not even the team's. */
export async function countFigures(
  db: Transaction,
  project: Pick<Project, 'id' | 'timeZone'>,
  from: Date,
  to: Date,
  onlooker: Onlooker = TEAM,
): Promise<Figures> {
  const inPeriod = { gte: from, lt: to };
  const isPublic = { projectId: project.id, ...shown, ...noticesSeen(onlooker) };
  const began = { ...isPublic, startedAt: inPeriod };

  const histories = await historiesOf(db, project.id, from, to, onlooker);
  const uptimeOf = (id: string): UptimeView | undefined =>
    uptimeView(histories.get(id), { since: from.getTime(), until: to.getTime() });
  const groups = await db.componentGroup.findMany({ where: { projectId: project.id }, orderBy: inOrder });
  const components = await db.component.findMany({
    where: { projectId: project.id, ...componentsSeen(onlooker) },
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
      const uptime = uptimeOf(id);
      const target = uptimeTarget?.percent ?? null;
      return uptime ? [{ id, key, name, ...uptime, target, incidentCount: _count.incidents }] : [];
    }),
    groups: groups.flatMap(({ id, key, name }) => {
      const uptime = uptimeOf(id);
      return uptime ? [{ id, key, name, ...uptime }] : [];
    }),
    overall: uptimeOf(project.id),
  };
}

/** Undefined for what did not exist in the period. */
function uptimeView(history: History | undefined, period: Interval): UptimeView | undefined {
  if (!history) return undefined;
  const { uptime, downSeconds, covered } = uptimeIn(history, period);
  if (uptime === null || !covered) return undefined;
  if (covered.since === period.since && covered.until === period.until) return { uptime, downSeconds };
  const [from, to] = [new Date(covered.since).toISOString(), new Date(covered.until).toISOString()];
  return { uptime, downSeconds, covered: { from, to } };
}

/** As they were published. */
export function figuresOf({ figures }: Report): Figures {
  return figures as unknown as Figures;
}
