import type { Prisma } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { threadPageUrl } from '../../platform/urls.ts';
import { inOrder } from '../../status/layout.ts';
import { latestPublicUpdate, promiseOf, whileAhead } from '../../status/incidents/promises.ts';
import { isAnnounced } from '../../status/incidents/rules.ts';
import { componentsSeen, noticesSeen, type Onlooker } from '../../status/seen.ts';
import { currentStatuses, shown } from '../../status/shown.ts';
import { lowerCase } from '../../status/views.ts';
import type { SeenProject } from './seen-project.ts';
import { type Allowance, allowances, readTexts } from './texts.ts';
import type { Incident, Maintenance } from './types.ts';

const PLANNED_LISTED = 200;

const components = {
  select: { component: { select: { id: true, name: true } } },
  orderBy: { component: inOrder },
} as const;

/** Those that the onlooker may see, of the ones that the query finds. */
export async function readIncidents(
  { db, settings, clock }: Services,
  project: SeenProject<Onlooker>,
  query: Pick<Prisma.IncidentFindManyArgs, 'where' | 'orderBy' | 'take'>,
  allowance: Allowance,
): Promise<Incident[]> {
  const rows = await db.incident.findMany({
    where: { ...query.where, projectId: project.id, ...shown, ...noticesSeen(project.sight) },
    orderBy: query.orderBy,
    take: query.take,
    // Named one by one, because an incident's other columns are the team's.
    select: {
      id: true,
      title: true,
      status: true,
      severity: true,
      startedAt: true,
      resolvedAt: true,
      postmortemAt: true,
      announcementId: true,
      toldElsewhere: true,
      retractedAt: true,
      updates: { ...latestPublicUpdate, select: { nextUpdateBy: true } },
      components: { ...components, where: { component: componentsSeen(project.sight) } },
    },
  });
  const texts = await readTexts<Incident>(
    db,
    'incident',
    rows.map(({ id }) => id),
    allowance,
  );
  return rows.map(({ id, title, severity, resolvedAt, postmortemAt, ...row }) => {
    const { updates = [], note, isShortened = false } = texts.get(id) ?? {};
    return {
      kind: 'incident',
      id,
      title,
      severity,
      status: lowerCase(row.status),
      url: threadPageUrl(settings, project, id),
      startedAt: row.startedAt.toISOString(),
      endedAt: resolvedAt?.toISOString() ?? null,
      components: row.components.map(({ component }) => component),
      updates,
      isShortened,
      postmortem: note && postmortemAt ? { body: note, at: postmortemAt.toISOString() } : null,
      // Of a held or silent incident, a follower might never hear the end.
      followable: resolvedAt === null && isAnnounced(row),
      ...whileAhead(promiseOf({ ...row, resolvedAt }, row.updates[0]), clock.now()),
    };
  });
}

/** Those that the onlooker may see, of the ones that the query finds. */
export async function readMaintenance(
  { db, settings }: Services,
  project: SeenProject<Onlooker>,
  query: Pick<Prisma.MaintenanceFindManyArgs, 'where' | 'orderBy' | 'take'>,
  allowance: Allowance,
): Promise<Maintenance[]> {
  const rows = await db.maintenance.findMany({
    where: { ...query.where, projectId: project.id, retractedAt: null, ...noticesSeen(project.sight) },
    orderBy: query.orderBy,
    take: query.take,
    select: {
      id: true,
      title: true,
      status: true,
      startsAt: true,
      endsAt: true,
      revision: true,
      components: { ...components, where: { component: componentsSeen(project.sight) } },
    },
  });
  const texts = await readTexts<Maintenance>(
    db,
    'maintenance',
    rows.map(({ id }) => id),
    allowance,
  );
  return rows.map(({ id, title, revision, ...row }) => {
    const { updates = [], note = null, isShortened = false } = texts.get(id) ?? {};
    return {
      kind: 'maintenance',
      id,
      title,
      revision,
      status: lowerCase(row.status),
      url: threadPageUrl(settings, project, id),
      startedAt: row.startsAt.toISOString(),
      endedAt: row.endsAt.toISOString(),
      components: row.components.map(({ component }) => component),
      updates,
      isShortened,
      impact: note,
    };
  });
}

/** Newest first. */
export function readOpenIncidents(
  services: Services,
  project: SeenProject,
  take: number,
): Promise<Incident[]> {
  return readIncidents(
    services,
    project,
    { where: { resolvedAt: null }, orderBy: { number: 'desc' }, take },
    allowances.listed,
  );
}

/** The one that was resolved last comes first. */
export function readResolvedIncidents(
  services: Services,
  project: SeenProject,
  take: number,
  allowance: Allowance,
): Promise<Incident[]> {
  const where = { resolvedAt: { not: null } };
  return readIncidents(
    services,
    project,
    { where, orderBy: [{ resolvedAt: 'desc' }, { number: 'desc' }], take },
    allowance,
  );
}

/** What is running comes first, so that it is never left out. */
export function readPlanned(services: Services, project: SeenProject): Promise<Maintenance[]> {
  return readMaintenance(
    services,
    project,
    {
      where: { status: { in: currentStatuses } },
      orderBy: [{ status: 'desc' }, { startsAt: 'asc' }, { id: 'asc' }],
      take: PLANNED_LISTED,
    },
    allowances.listed,
  );
}

export function readPastMaintenance(
  services: Services,
  project: SeenProject,
  take: number,
  allowance: Allowance,
): Promise<Maintenance[]> {
  const where = { status: { notIn: currentStatuses } };
  return readMaintenance(
    services,
    project,
    { where, orderBy: [{ startsAt: 'desc' }, { id: 'asc' }], take },
    allowance,
  );
}
