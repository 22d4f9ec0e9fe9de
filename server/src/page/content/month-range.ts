import { DateTime } from 'luxon';
import type { Services } from '../../platform/services.ts';
import { componentsSeen, noticesSeen } from '../../status/seen.ts';
import { shown } from '../../status/shown.ts';
import type { MonthRange } from '../months.ts';
import type { SeenProject } from './seen-project.ts';

/** A mistyped year must not make thousands of pages. */
const EARLIEST_MONTH = '2000-01';

/** From the project's beginning, or the earliest thing recorded for it, until now. */
export async function monthRange({ db, clock }: Services, project: SeenProject): Promise<MonthRange> {
  const { id: projectId, sight } = project;
  const incident = await db.incident.findFirst({
    where: { projectId, ...shown, ...noticesSeen(sight) },
    orderBy: { startedAt: 'asc' },
    select: { startedAt: true },
  });
  const maintenance = await db.maintenance.findFirst({
    where: { projectId, retractedAt: null, ...noticesSeen(sight) },
    orderBy: { startsAt: 'asc' },
    select: { startsAt: true },
  });
  const { _min } = await db.component.aggregate({
    where: { projectId, ...componentsSeen(sight) },
    _min: { startDate: true },
  });

  const monthOf = (time: Date): string =>
    DateTime.fromJSDate(time, { zone: project.timeZone }).toFormat('yyyy-MM');
  const last = monthOf(clock.now());
  const beginnings = [project.createdAt, incident?.startedAt, maintenance?.startsAt].map(
    (time) => time && monthOf(time),
  );
  const [first = last] = [...beginnings, _min.startDate?.slice(0, 7) ?? last, last].sort();
  return { first: first < EARLIEST_MONTH ? EARLIEST_MONTH : first, last };
}
