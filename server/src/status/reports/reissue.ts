import { z } from 'zod';
import type { Report } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { idempotencyKey, once } from '../../platform/idempotency.ts';
import { ifGiven, inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { countFigures, type Figures, figuresOf } from './figures.ts';
import { publishReport } from './publish.ts';

const reissue = z.object({ internal: ifGiven(z.boolean()), idempotencyKey });

/** Publishes a report's period again, as it counts today. The report itself stays as it was. */
export async function reissueReport(change: Change, report: Report, input: unknown): Promise<Report> {
  const { tx, project } = change;
  const given = parseInput(reissue, input);
  const { id: replacesId, cadence } = report;
  const call = { projectId: project.id, action: 'reportReissue', key: given.idempotencyKey };
  const { id } = await once(tx, { ...call, input: { replacesId, ...given } }, async () => {
    if ((await tx.report.count({ where: { replacesId } })) > 0)
      throw inputError('NOT_ALLOWED', ['report'], 'This report has been reissued. Reissue the newer one.');
    const internal = given.internal ?? report.internal;
    const issued = await publishReport(change, await recount(tx, report), { cadence, internal, replacesId });
    return { id: issued.id };
  });
  return tx.report.findUniqueOrThrow({ where: { id } });
}

/** Whether the history has been corrected since, in a way that changes one of the report's numbers. */
export async function isOutdated(db: Transaction, report: Report): Promise<boolean> {
  const numbersOf = ({ incidentCount, meanSecondsToResolve, components }: Figures): string =>
    JSON.stringify([
      incidentCount,
      meanSecondsToResolve,
      components.map((line) => `${line.id} ${line.uptime} ${line.downSeconds} ${line.incidentCount}`).sort(),
    ]);
  return numbersOf(figuresOf(report)) !== numbersOf(await recount(db, report));
}

/** The period is still held against the targets that it had. A component that is gone, with its history, keeps its line. */
async function recount(db: Transaction, report: Report): Promise<Figures> {
  const { from, to, timeZone, components } = figuresOf(report);
  const targets = new Map(components.map(({ id, target }) => [id, target]));
  const figures = await countFigures(db, { id: report.projectId, timeZone }, new Date(from), new Date(to));
  const existing = await db.component.findMany({
    where: { projectId: report.projectId },
    select: { id: true },
  });
  const existingIds = new Set(existing.map(({ id }) => id));
  return {
    ...figures,
    components: [
      ...figures.components.map((line) => ({ ...line, target: targets.get(line.id) ?? null })),
      ...components.filter(({ id }) => !existingIds.has(id)),
    ],
  };
}
