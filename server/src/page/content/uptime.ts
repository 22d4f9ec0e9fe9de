import { DateTime } from 'luxon';
import type { Services } from '../../platform/services.ts';
import { nested } from '../../status/layout.ts';
import { calendarUpTo, uptimeOver } from '../../status/uptime/calendar.ts';
import { monthsIn, yearsIn } from '../months.ts';
import { readLayout } from './layout.ts';
import { monthRange } from './month-range.ts';
import { listReports } from './reports.ts';
import type { SeenProject } from './seen-project.ts';
import { readSite } from './site.ts';
import type { UptimeContent, UptimeRow } from './types.ts';

/** The months of one year, or with none the last twelve. */
export async function readUptime(
  services: Services,
  project: SeenProject,
  year: number | null,
): Promise<UptimeContent | null> {
  const { db, clock } = services;
  const range = await monthRange(services, project);
  const months = year ? monthsIn(range).filter((month) => month.startsWith(`${year}-`)) : monthsIn(range, 12);
  if (!months[0]) return null;

  const calendar = calendarUpTo(
    DateTime.fromISO(months[0], { zone: project.timeZone }),
    months.length,
    'month',
  );
  const uptimes = await uptimeOver(db, project.id, calendar, clock.now(), project.sight);
  const archived = await db.component.findMany({
    where: { projectId: project.id, archivedAt: { not: null } },
    select: { id: true },
  });
  const archivedIds = new Set(archived.map(({ id }) => id));

  function row(
    kind: UptimeRow['kind'],
    item: { id: string; name: string; groupId?: string | null },
  ): UptimeRow {
    const { id, name, groupId = null } = item;
    const figures = (uptimes.get(id)?.parts ?? []).map(({ uptime, downSeconds }) =>
      uptime === null ? null : { uptime, downSeconds },
    );
    return { kind, id, name, groupId, archived: archivedIds.has(id), months: figures.reverse() };
  }
  const rows = nested(await readLayout(db, project.id, project.sight, true)).flatMap(({ group, members }) => [
    ...(group ? [row('group', group)] : []),
    ...members.map((member) => row('component', member)),
  ]);

  return {
    kind: 'uptime',
    site: await readSite(services, project),
    year,
    months,
    rows: [row('project', project), ...rows].filter((each) => each.months.some(Boolean)),
    years: yearsIn(range),
    reports: await listReports(db, project.id, { since: calendar[0]!.since, until: calendar.at(-1)!.until }),
  };
}
