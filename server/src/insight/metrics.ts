// Figures for what waits on a timer, a person or the model. Those of sending are in ledger/metrics.ts.
import { Gauge, type Registry } from 'prom-client';
import { runningWaits } from '../audience/routes/waits.ts';
import type { Project } from '../generated/prisma/client.ts';
import { modelTrouble } from '../model/trouble.ts';
import type { Services } from '../platform/services.ts';

/** Every project has each of them, so that an alert can tell 0 from a failed scrape. */
export async function addWaitingMetrics(
  services: Services,
  projects: Project[],
  registry: Registry,
): Promise<void> {
  const { db, clock } = services;
  const gauge = (name: string, help: string): Gauge<'project'> =>
    new Gauge({ name: `belfry_${name}`, help, labelNames: ['project'], registers: [registry] });
  const routesLate = gauge('waiting_routes_late_seconds', 'How late the most overdue waiting route is.');
  const waiting = gauge('proposals_waiting', 'Proposals that wait for a responder.');
  const oldest = gauge('oldest_proposal_seconds', 'How long the oldest of them has waited.');
  const modelFailing = gauge('model_failing', "1 if the model's last answer, within the past day, failed.");

  const projectId = { in: projects.map(({ id }) => id) };
  const waits = await runningWaits(db, { route: { projectId } });
  const proposals = await db.proposal.groupBy({
    by: ['projectId'],
    where: { projectId, state: 'WAITING' },
    _count: true,
    _min: { createdAt: true },
  });
  const secondsSince = (time?: Date | null): number => (time ? Math.max(+clock.now() - +time, 0) / 1000 : 0);
  for (const { id, slug: project } of projects) {
    const own = proposals.find((group) => group.projectId === id);
    routesLate.set({ project }, secondsSince(waits.find(({ route }) => route.projectId === id)?.dueAt));
    waiting.set({ project }, own?._count ?? 0);
    oldest.set({ project }, secondsSince(own?._min.createdAt));
    modelFailing.set({ project }, (await modelTrouble(services, id)) ? 1 : 0);
  }
}
