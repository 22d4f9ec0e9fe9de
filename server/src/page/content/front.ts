import { readStatuspageFacts } from '../../events/statuspage-facts.ts';
import { readShownTimes } from '../../monitoring/history/shown.ts';
import type { Services } from '../../platform/services.ts';
import { noticesSeen } from '../../status/seen.ts';
import { shown } from '../../status/shown.ts';
import { readLayout } from './layout.ts';
import { readRecentDays } from './recent-days.ts';
import type { SeenProject } from './seen-project.ts';
import { readSite } from './site.ts';
import { allowances } from './texts.ts';
import { readOpenIncidents, readPastMaintenance, readPlanned, readResolvedIncidents } from './threads.ts';
import type { FrontContent } from './types.ts';

const LISTED = { open: 50, resolved: 8, pastMaintenance: 3 };

/** How the project is doing now, and how it did lately. */
export async function readFront(services: Services, project: SeenProject): Promise<FrontContent> {
  const { db } = services;
  const layout = await readLayout(db, project.id, project.sight);
  const open = await readOpenIncidents(services, project, LISTED.open);
  const moreOpen = await db.incident.groupBy({
    by: 'severity',
    where: {
      projectId: project.id,
      ...shown,
      ...noticesSeen(project.sight),
      resolvedAt: null,
      id: { notIn: open.map(({ id }) => id) },
    },
    orderBy: { severity: 'asc' },
    _count: true,
  });
  const planned = await readPlanned(services, project);
  return {
    kind: 'front',
    site: await readSite(services, project),
    ...layout,
    open,
    moreOpen: moreOpen.map(({ severity, _count }) => ({ severity, count: _count })),
    planned,
    resolved: await readResolvedIncidents(services, project, LISTED.resolved, allowances.mentioned),
    pastMaintenance: await readPastMaintenance(
      services,
      project,
      LISTED.pastMaintenance,
      allowances.mentioned,
    ),
    ...(await readRecentDays(services, project, layout)),
    responseTimes: await readShownTimes(
      db,
      layout.components.map(({ id }) => id),
    ),
    statuspage: await readStatuspageFacts(
      db,
      project.id,
      [...open, ...planned],
      [...layout.groups, ...layout.components],
    ),
  };
}
