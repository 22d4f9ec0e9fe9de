import { z } from 'zod';
import { type Project, ReportCadence, type ReportSchedule } from '../../generated/prisma/client.ts';
import { ifGiven, parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { type Change, changeProject } from '../change.ts';
import { holdIfDueBeforeRestore } from '../overdue.ts';
import { countFigures } from './figures.ts';
import { comingPeriod, dayOf, type Period, periodOf, sendingTime } from './periods.ts';
import { publishReport } from './publish.ts';

const scheduleInput = z.object({ cadence: z.enum(ReportCadence).nullish(), internal: ifGiven(z.boolean()) });

/** Without a cadence, reports are made only on demand. */
export async function setReportSchedule({ tx, project, now }: Change, input: unknown): Promise<void> {
  const { cadence, internal } = parseInput(scheduleInput, input);
  const where = { projectId: project.id };
  const before = await tx.reportSchedule.findUnique({ where });
  await tx.reportSchedule.deleteMany({ where });
  if (!cadence) return;

  const nextPeriod =
    before?.cadence === cadence
      ? before.nextPeriod
      : dayOf(comingPeriod(cadence, now, project.timeZone).from);
  await tx.reportSchedule.create({
    data: { ...where, cadence, nextPeriod, internal: internal ?? before?.internal ?? false },
  });
}

export function nextPeriodOf(
  { cadence, nextPeriod }: ReportSchedule,
  { timeZone }: Pick<Project, 'timeZone'>,
): Period {
  return periodOf(cadence, nextPeriod, timeZone);
}

/** Publishes each period's report once, and after downtime each one that was missed. */
export async function publishDueReports(services: Services): Promise<void> {
  for (const { project, ...schedule } of await services.db.reportSchedule.findMany({
    include: { project: true },
  })) {
    let isDue = sendingTime(nextPeriodOf(schedule, project)) <= services.clock.now();
    while (isDue) isDue = await changeProject(services, project.id, publishNext);
  }
}

/** Says whether one was due. */
async function publishNext(change: Change): Promise<boolean> {
  const { tx, project, now } = change;
  const where = { projectId: project.id };
  const schedule = await tx.reportSchedule.findUnique({ where });
  if (!schedule) return false;
  const period = nextPeriodOf(schedule, project);
  if (sendingTime(period) > now) return false;

  const report = await publishReport(
    change,
    await countFigures(tx, project, period.from.toJSDate(), period.to.toJSDate()),
    schedule,
  );
  await holdIfDueBeforeRestore(change, report.id, sendingTime(period));
  await tx.reportSchedule.update({ where, data: { nextPeriod: dayOf(period.to) } });
  return true;
}
