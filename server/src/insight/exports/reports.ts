import { z } from 'zod';
import type { Project, Report } from '../../generated/prisma/client.ts';
import { csvFile } from '../../lists/csv.ts';
import { inputError, parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { type Figures, figuresOf } from '../../status/reports/figures.ts';
import { pagesOf } from './pages.ts';

const PAGE_SIZE = 20;

const filter = z.strictObject({ report: z.guid("Give a report's id.").optional() });

const header = [
  ...['report', 'published_at', 'internal', 'replaces', 'from', 'to', 'time_zone'],
  ...['scope', 'key', 'name', 'counted_from', 'counted_to'],
  ...['uptime_percent', 'target_percent', 'down_seconds', 'incidents', 'mean_seconds_to_resolve'],
];

type Part = Partial<Figures['components'][number] & Pick<Figures, 'meanSecondsToResolve'>> & {
  scope: string;
};

/** One report or all as CSV, oldest first, with the figures that were published. */
export async function exportReports(
  { db }: Services,
  project: Project,
  input: unknown,
): Promise<AsyncIterable<string>> {
  const { report: id } = parseInput(filter, input);
  const wanted = { projectId: project.id, id };
  if (id && (await db.report.count({ where: wanted })) === 0)
    throw inputError('NOT_FOUND', ['report'], 'The project has no such report.');

  async function* rows(): AsyncGenerator<string[][]> {
    const pages = pagesOf<Report>((last) =>
      db.report.findMany({
        where: { AND: [wanted, { id: { gt: last?.id } }] },
        orderBy: { id: 'asc' },
        take: PAGE_SIZE,
      }),
    );
    for await (const page of pages) yield page.flatMap((report) => rowsOf(project, report));
  }
  return csvFile(header, rows());
}

/** A row for the whole project, and then one for each group and each component. */
function rowsOf(project: Project, report: Report): string[][] {
  const { id, createdAt, internal, replacesId } = report;
  const figures = figuresOf(report);
  const { from, to, timeZone, incidentCount, meanSecondsToResolve, overall, groups = [] } = figures;
  const parts: Part[] = [
    {
      scope: 'project',
      key: project.slug,
      name: project.name,
      ...overall,
      incidentCount,
      meanSecondsToResolve,
    },
    ...groups.map((group) => ({ scope: 'group', ...group })),
    ...figures.components.map((component) => ({ scope: 'component', ...component })),
  ];
  return parts.map((part) =>
    [
      ...[id, createdAt.toISOString(), internal ? 'yes' : 'no', replacesId, from, to, timeZone],
      ...[part.scope, part.key, part.name, part.covered?.from ?? from, part.covered?.to ?? to],
      ...[part.uptime, part.target, part.downSeconds, part.incidentCount, part.meanSecondsToResolve],
    ].map((cell) => String(cell ?? '')),
  );
}
