import { DateTime } from 'luxon';
import type { Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { TEAM } from '../seen.ts';
import { type CalendarPart, calendarUpTo, uptimeOver } from './calendar.ts';
import type { Uptime } from './count.ts';

const RECENT_DAYS = 90;

export interface UptimeDay extends Uptime {
  /** As 2027-03-06, in the project's time zone. */
  date: string;
}

export interface RecentUptime extends Uptime {
  /** Oldest first, and today last. */
  days: UptimeDay[];
  /** On how many of them it existed, which is all that `uptime` speaks of. */
  daysCovered: number;
}

/** The days that the bars show, in the project's zone. Today is last. */
export function recentCalendar({ timeZone }: Project, now: Date): CalendarPart[] {
  return calendarUpTo(DateTime.fromJSDate(now, { zone: timeZone }), RECENT_DAYS, 'day');
}

/** The last 90 days, by the id of a component, of a group or of the project. */
export async function recentUptime(
  { db, clock }: Services,
  project: Project,
): Promise<Map<string, RecentUptime>> {
  const now = clock.now();
  const calendar = recentCalendar(project, now);
  const uptimes = await uptimeOver(db, project.id, calendar, now, TEAM);
  return new Map(
    [...uptimes].map(([id, { parts: days, ...whole }]) => [
      id,
      { ...whole, days, daysCovered: days.filter(({ covered }) => covered).length },
    ]),
  );
}
