import { publish } from '../events/publish.ts';
import { viewOf } from '../events/views.ts';
import {
  type Component,
  ComponentStatus,
  type Event,
  type Prisma,
  type Severity,
} from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';
import { minutesLater } from '../platform/time.ts';
import { type Change, changeProject } from './change.ts';
import { worst } from './component-status.ts';
import { inOrder } from './layout.ts';
import { holdIfDueBeforeRestore } from './overdue.ts';
import { baseViews, componentView, lowerCase } from './views.ts';

/** A component is flapping when it returns to a trouble that was told this often within so many minutes. */
const FLAPPING = { times: 2, minutes: 60 };

/** How a change outside an incident meets a reader's minimum severity. */
const severities: Record<ComponentStatus, Severity> = {
  MAJOR_OUTAGE: 'CRITICAL',
  PARTIAL_OUTAGE: 'MAJOR',
  DEGRADED_PERFORMANCE: 'MINOR',
  UNDER_MAINTENANCE: 'INFO',
  OPERATIONAL: 'INFO',
};

export type Changed = Component & { previous: ComponentStatus };

export async function tellUnlessFlapping(change: Change, changed: Changed[]): Promise<Event | null> {
  const flapping = await flappingAmong(change, changed);
  await keepBack(change, [...flapping]);
  return tell(
    change,
    changed.filter(({ id }) => !flapping.has(id)),
  );
}

/** A recovery is never kept back: there can be no more of them than troubles were told. */
async function flappingAmong({ tx, project, now }: Change, changed: Changed[]): Promise<Set<string>> {
  const troubled = changed.filter(({ status }) => status !== 'OPERATIONAL');
  if (project.flapMinutes === 0 || troubled.length === 0) return new Set();

  const recent = await tx.event.findMany({
    where: {
      threadId: project.id,
      createdAt: { gt: minutesLater(now, -FLAPPING.minutes) },
      scope: { hasSome: troubled.map(({ id }) => id) },
      rehearsal: project.rehearsal,
    },
  });
  const times = new Map<string, number>();
  for (const { id, status } of recent.flatMap((event) => viewOf(event).components ?? []))
    times.set(`${id} ${status}`, (times.get(`${id} ${status}`) ?? 0) + 1);

  const flapping = troubled.filter(
    ({ id, status }) => (times.get(`${id} ${lowerCase(status)}`) ?? 0) >= FLAPPING.times,
  );
  return new Set(flapping.map(({ id }) => id));
}

async function keepBack({ tx, project, now }: Change, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const tellAt = minutesLater(now, project.flapMinutes);
  await tx.component.updateMany({ where: { id: { in: ids } }, data: { tellAt } });
}

/** Leaves out a component that is back where readers last heard that it was. */
async function tell(change: Change, changed: Changed[]): Promise<Event | null> {
  const { tx, project, now } = change;
  await tx.component.updateMany({
    where: { id: { in: changed.map(({ id }) => id) } },
    data: { tellAt: null },
  });
  const news = changed.filter(({ status, previous }) => status !== previous);
  if (news.length === 0) return null;

  // An improvement ranks with the worst of the trouble before it, so it reaches all who heard of any of that.
  const ranked = news.map(({ id, status, previous, worstTold }) => ({
    id,
    worst: worst([status, previous, worstTold]),
  }));
  await tx.$executeRaw`
    UPDATE "Component" SET "toldStatus" = status, "worstTold" = CASE WHEN status = 'OPERATIONAL' THEN status ELSE told.worst END
    FROM json_to_recordset(${JSON.stringify(ranked)}::json) AS told (id uuid, worst "ComponentStatus")
    WHERE "Component".id = told.id`;

  const { teamView, publicView } = await baseViews(change);
  const components = news.map((one) => ({ ...componentView(one), previousStatus: lowerCase(one.previous) }));
  return publish(tx, {
    type: 'component.changed',
    threadId: project.id,
    severity: severities[worst(ranked.map((one) => one.worst))],
    components: news,
    teamView: { ...teamView, components },
    publicView: { ...publicView, components },
    madeBy: change.author,
    createdAt: now,
  });
}

/** Tells the present status of the components whose message is being kept back until a time that meets `tellAt`. */
export async function tellKeptBack(change: Change, tellAt: Prisma.DateTimeNullableFilter): Promise<void> {
  const waiting = await change.tx.component.findMany({
    where: { projectId: change.project.id, tellAt },
    orderBy: inOrder,
  });
  await tell(
    change,
    waiting.map((component) => ({ ...component, previous: component.toldStatus })),
  );
}

export async function tellSettledComponents(services: Services): Promise<void> {
  const tellAt = { lte: services.clock.now() };
  const due = await services.db.component.groupBy({
    by: ['projectId'],
    where: { tellAt },
    _min: { tellAt: true },
  });
  for (const { projectId, _min: earliest } of due) {
    await changeProject(services, projectId, async (change) => {
      await tellKeptBack(change, tellAt);
      await holdIfDueBeforeRestore(change, projectId, earliest.tellAt!);
    });
  }
}
