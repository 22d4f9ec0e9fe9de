import type { IncidentView } from '../events/views.ts';
import type { Transaction } from '../platform/database.ts';

const HOUR_MS = 60 * 60_000;
const SHOWN = 10;

/** Those of the hour before `now`, newest first. */
export async function recentDeployments(
  tx: Transaction,
  projectId: string,
  now: Date,
): Promise<NonNullable<IncidentView['deployments']>> {
  const deployments = await tx.deployment.findMany({
    where: { projectId, at: { gte: new Date(now.getTime() - HOUR_MS), lte: now } },
    orderBy: { at: 'desc' },
    take: SHOWN,
  });
  return deployments.map(({ name, url, at }) => ({ name, url, at: at.toISOString() }));
}
