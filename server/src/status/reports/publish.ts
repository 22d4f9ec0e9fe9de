import { DateTime } from 'luxon';
import { z } from 'zod';
import { publish } from '../../events/publish.ts';
import { readSight } from '../../events/visibility.ts';
import type { Project, Report } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { idempotencyKey, once } from '../../platform/idempotency.ts';
import { ifGiven, inputError, parseInput } from '../../platform/input.ts';
import { consoleUrl, reportPageUrl } from '../../platform/urls.ts';
import type { Change } from '../change.ts';
import { day } from '../days.ts';
import { baseViews } from '../views.ts';
import { countFigures, type Figures } from './figures.ts';
import { figuresSeen } from './seen.ts';

const LONGEST_DAYS = 1100;

const days = z.object({ firstDay: day, lastDay: day });
const onDemand = days.extend({ internal: ifGiven(z.boolean()), idempotencyKey });

/** The figures of some days in the project's time zone, up to now at most. */
export function figuresOfDays(
  db: Transaction,
  project: Project,
  now: Date,
  input: unknown,
): Promise<Figures> {
  const { firstDay, lastDay } = parseInput(days, input);
  const zone = project.timeZone;
  const from = DateTime.fromISO(firstDay, { zone });
  const to = DateTime.fromISO(lastDay, { zone }).plus({ days: 1 }).startOf('day');
  if (lastDay < firstDay) throw inputError('INVALID', ['lastDay'], 'This cannot be before the first day.');
  if (from.toJSDate() >= now) throw inputError('INVALID', ['firstDay'], 'This day has not begun.');
  if (to.diff(from, 'days').days > LONGEST_DAYS)
    throw inputError(
      'INVALID',
      ['lastDay'],
      `A report covers at most ${LONGEST_DAYS.toLocaleString('en')} days.`,
    );
  return countFigures(db, project, from.toJSDate(), new Date(Math.min(to.toMillis(), now.getTime())));
}

export async function publishOnDemand(change: Change, input: unknown): Promise<Report> {
  const { tx, project, now } = change;
  const given = parseInput(onDemand, input);
  const call = { projectId: project.id, action: 'reportPublish', key: given.idempotencyKey, input: given };
  const { id } = await once(tx, call, async () => {
    const figures = await figuresOfDays(tx, project, now, given);
    const report = await publishReport(change, figures, { cadence: null, internal: given.internal ?? false });
    return { id: report.id };
  });
  return tx.report.findUniqueOrThrow({ where: { id } });
}

export async function publishReport(
  change: Change,
  figures: Figures,
  { cadence, internal, replacesId }: Pick<Report, 'cadence' | 'internal'> & { replacesId?: string },
): Promise<Report> {
  const { tx, settings, project, now } = change;
  const report = await tx.report.create({
    data: {
      projectId: project.id,
      cadence,
      internal,
      figures,
      replacesId,
      createdAt: now,
    },
  });
  const { id } = report;
  const view = { id, ...figures, replaces: replacesId };
  const forAll = await figuresSeen(tx, project.id, figures, await readSight(tx, project.id, []));
  const { teamView, publicView } = await baseViews(change);
  await publish(tx, {
    type: 'report.published',
    threadId: id,
    teamView: {
      ...teamView,
      report: { ...view, url: consoleUrl(settings, project, `/reports/${id}`) },
    },
    publicView: internal
      ? null
      : { ...publicView, report: { ...view, ...forAll, url: reportPageUrl(settings, project, id) } },
    madeBy: change.author,
    createdAt: now,
  });
  return report;
}
