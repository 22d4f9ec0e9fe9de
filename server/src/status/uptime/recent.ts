import { DateTime } from 'luxon';
import type { Project } from '../../generated/prisma/client.ts';
import { BriefCache } from '../../platform/brief-cache.ts';
import { oncePer } from '../../platform/once-per.ts';
import type { Services } from '../../platform/services.ts';
import { statusTopic } from '../change.ts';
import { type Uptime, uptimeIn } from './count.ts';
import { historiesOf } from './history.ts';

const DAYS = 90;
const FRESH_MS = 60_000;

export interface UptimeDay extends Uptime {
  /** As 2027-03-06, in the project's time zone. */
  date: string;
}

export interface RecentUptime extends Uptime {
  /** Oldest first, and today last. */
  days: UptimeDay[];
}

/** The last 90 days of each component, by its id. */
export async function recentUptime(
  { db, clock }: Services,
  project: Project,
): Promise<Map<string, RecentUptime>> {
  const now = clock.now();
  const today = DateTime.fromJSDate(now, { zone: project.timeZone });
  const daysAgo = (days: number): DateTime => today.minus({ days }).startOf('day');
  const days = Array.from({ length: DAYS }, (_, index) => {
    const [start, end] = [daysAgo(DAYS - 1 - index), daysAgo(DAYS - 2 - index)];
    return { date: start.toFormat('yyyy-MM-dd'), since: start.toMillis(), until: end.toMillis() };
  });
  const first = daysAgo(DAYS - 1).toJSDate();

  const histories = await historiesOf(db, project.id, first, now);
  return new Map(
    [...histories].map(([id, history]) => [
      id,
      {
        ...uptimeIn(history, { since: first.getTime(), until: now.getTime() }),
        days: days.map((day) => ({ date: day.date, ...uptimeIn(history, day) })),
      },
    ]),
  );
}

const cacheOf = oncePer(
  (services: Services) => new BriefCache<Map<string, RecentUptime>>(services, FRESH_MS),
);

/** The same for a crowd of visitors: counted again when the project's status changes, and else once a minute. */
export async function publicUptime(services: Services, project: Project): Promise<Map<string, RecentUptime>> {
  const cache = cacheOf(services);
  cache.forgetOn(statusTopic(project.id), project.id);
  return (await cache.get(project.id, () => recentUptime(services, project))) ?? new Map();
}
