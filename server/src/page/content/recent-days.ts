import type { Services } from '../../platform/services.ts';
import { noticesSeen } from '../../status/seen.ts';
import type { CalendarPart } from '../../status/uptime/calendar.ts';
import { type History, uptimeIn } from '../../status/uptime/count.ts';
import { historiesOf } from '../../status/uptime/history.ts';
import { within } from '../../status/uptime/intervals.ts';
import { recentCalendar } from '../../status/uptime/recent.ts';
import type { SeenProject } from './seen-project.ts';
import type { FrontContent, Layout, RecentDays } from './types.ts';

const CAUSES_A_DAY = 4;

/** What the bars on the front page show. */
export async function readRecentDays(
  { db, clock }: Services,
  project: SeenProject,
  { groups, components }: Layout,
): Promise<Pick<FrontContent, 'days' | 'recent' | 'causes' | 'changedAt'>> {
  const now = clock.now();
  const calendar = recentCalendar(project, now);
  const histories = await historiesOf(db, project.id, new Date(calendar[0]!.since), now, project.sight);
  const recent = [project, ...groups, ...components].map(({ id }): [string, RecentDays] => [
    id,
    daysOf(histories.get(id) ?? { known: [], spans: [] }, calendar),
  ]);

  const ids = new Set(recent.flatMap(([, { troubled }]) => troubled.flatMap(({ causes }) => causes)));
  // Maintenance may have moved on to hidden components, and left its trace on these.
  const query = {
    where: { id: { in: [...ids] }, ...noticesSeen(project.sight) },
    select: { id: true, title: true },
    orderBy: { id: 'asc' as const },
  };
  const causes = [...(await db.incident.findMany(query)), ...(await db.maintenance.findMany(query))];

  const changedAt = (histories.get(project.id)?.spans ?? []).reduce(
    (latest, { since, until }) => Math.max(latest, until < now.getTime() ? until : since),
    0,
  );
  return {
    days: calendar.map(({ date }) => date),
    recent: Object.fromEntries(recent),
    causes: Object.fromEntries(causes.map(({ id, title }) => [id, title])),
    changedAt: changedAt ? new Date(changedAt).toISOString() : null,
  };
}

function daysOf(history: History, calendar: CalendarPart[]): RecentDays {
  const { uptime } = uptimeIn(history, { since: calendar[0]!.since, until: calendar.at(-1)!.until });
  const days: RecentDays = { uptime, absent: [], troubled: [] };
  for (const [day, period] of calendar.entries()) {
    const spans = within(history.spans, period);
    const { status, downSeconds } = uptimeIn({ ...history, spans }, period);
    if (status === null) days.absent.push(day);
    else if (status !== 'OPERATIONAL') {
      const causes = [...new Set(spans.map(({ causeId }) => causeId))].slice(-CAUSES_A_DAY);
      days.troubled.push({ day, status, downSeconds, causes });
    }
  }
  return days;
}
