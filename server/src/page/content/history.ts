import { DateTime } from 'luxon';
import type { Services } from '../../platform/services.ts';
import { noticesSeen } from '../../status/seen.ts';
import { shown } from '../../status/shown.ts';
import { monthsIn } from '../months.ts';
import { monthRange } from './month-range.ts';
import type { SeenProject } from './seen-project.ts';
import { readSite } from './site.ts';
import { allowances } from './texts.ts';
import { readIncidents, readMaintenance } from './threads.ts';
import type { HistoryContent, Month, MonthContent } from './types.ts';

const LATEST_MONTHS = 3;
const LISTED = { amongOthers: 20, onItsPage: 2000 };

export async function readHistory(services: Services, project: SeenProject): Promise<HistoryContent> {
  const range = await monthRange(services, project);
  const months = [];
  for (const month of monthsIn(range, LATEST_MONTHS))
    months.push(await threadsOf(services, project, month, LISTED.amongOthers));
  return { kind: 'history', site: await readSite(services, project), months, range };
}

export async function readMonth(
  services: Services,
  project: SeenProject,
  month: string,
): Promise<MonthContent | null> {
  const { first, last } = await monthRange(services, project);
  if (month < first || month > last) return null;
  return {
    kind: 'month',
    site: await readSite(services, project),
    ...(await threadsOf(services, project, month, LISTED.onItsPage)),
    hasEarlier: month > first,
    hasLater: month < last,
  };
}

async function threadsOf(
  services: Services,
  project: SeenProject,
  month: string,
  take: number,
): Promise<Month> {
  const { db } = services;
  const start = DateTime.fromISO(month, { zone: project.timeZone });
  const during = { gte: start.toJSDate(), lt: start.plus({ months: 1 }).startOf('month').toJSDate() };
  const seen = { projectId: project.id, ...noticesSeen(project.sight) };
  const incidents = { ...seen, ...shown, startedAt: during };
  const maintenance = {
    ...seen,
    retractedAt: null,
    startsAt: during,
    status: { not: 'SCHEDULED' as const },
  };

  const threads = [
    ...(await readIncidents(
      services,
      project,
      { where: incidents, orderBy: [{ startedAt: 'desc' }, { number: 'desc' }], take },
      allowances.mentioned,
    )),
    ...(await readMaintenance(
      services,
      project,
      { where: maintenance, orderBy: [{ startsAt: 'desc' }, { id: 'desc' }], take },
      allowances.mentioned,
    )),
  ]
    .sort((one, other) => other.startedAt.localeCompare(one.startedAt))
    .slice(0, take);
  const total =
    (await db.incident.count({ where: incidents })) + (await db.maintenance.count({ where: maintenance }));
  return { month, threads, omitted: Math.max(0, total - threads.length) };
}
