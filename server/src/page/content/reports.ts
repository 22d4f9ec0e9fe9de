import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { figuresOf } from '../../status/reports/figures.ts';
import { figuresSeen } from '../../status/reports/seen.ts';
import type { Interval } from '../../status/uptime/intervals.ts';
import type { SeenProject } from './seen-project.ts';
import { readSite } from './site.ts';
import type { ReportContent, UptimeContent } from './types.ts';

const LISTED = 100;

export async function readReport(
  services: Services,
  project: SeenProject,
  id: string,
): Promise<ReportContent | null> {
  const report = await services.db.report.findFirst({
    where: { id, projectId: project.id, internal: false },
    include: { replacedBy: { where: { internal: false }, select: { id: true } } },
  });
  if (!report) return null;
  return {
    kind: 'report',
    site: await readSite(services, project),
    id,
    publishedAt: report.createdAt.toISOString(),
    figures: await figuresSeen(services.db, project.id, figuresOf(report), project.sight),
    replacedBy: report.replacedBy?.id ?? null,
  };
}

/** The public reports that were published in a period, latest first. */
export function listReports(
  db: Transaction,
  projectId: string,
  { since, until }: Interval,
): Promise<UptimeContent['reports']> {
  return db.$queryRaw`
    SELECT id, figures->>'from' AS "from", figures->>'to' AS "to", figures->>'timeZone' AS "timeZone" FROM "Report" report
    WHERE "projectId" = ${projectId}::uuid AND NOT internal
      AND NOT EXISTS (SELECT FROM "Report" WHERE "replacesId" = report.id AND NOT internal)
      AND "createdAt" >= ${new Date(since)} AND "createdAt" < ${new Date(until)}
    ORDER BY id DESC LIMIT ${LISTED}::int`;
}
