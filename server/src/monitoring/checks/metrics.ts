import { Gauge, type Registry } from 'prom-client';
import type { Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';

export async function addCheckMetrics(
  { db, clock }: Services,
  projects: Project[],
  registry: Registry,
): Promise<void> {
  const late = new Gauge({
    name: 'belfry_checks_late_seconds',
    help: 'How late the most overdue check is.',
    labelNames: ['project'],
    registers: [registry],
  });
  const earliest = await db.$queryRaw<{ project: string; dueAt: Date }[]>`
    SELECT p.slug AS project, min("dueAt") AS "dueAt"
    FROM "Probe" JOIN "Monitor" m ON m.id = "monitorId" JOIN "Project" p ON p.id = m."projectId"
    WHERE p.id = ANY(${projects.map(({ id }) => id)}::uuid[]) AND "dueAt" IS NOT NULL GROUP BY p.slug`;
  for (const { project, dueAt } of earliest) late.set({ project }, Math.max(+clock.now() - +dueAt, 0) / 1000);
}
