import { z } from 'zod';
import type { IncidentView } from '../events/views.ts';
import type { Deployment } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { idempotencyKey, once, stillThere } from '../platform/idempotency.ts';
import { line, name, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { minutesLater } from '../platform/time.ts';
import type { Change } from './change.ts';
import { update } from './incidents/inputs.ts';
import { entryTime } from './incidents/timeline.ts';
import { projectSettings } from './projects.ts';

const SHOWN = 10;
const KEPT_MINUTES = 365 * 24 * 60;

const newDeployment = z.object({
  name,
  url: projectSettings.shape.statusPageUrl,
  environment: line(100)
    .transform((text) => text || null)
    .nullish(),
  at: update.shape.at,
  idempotencyKey,
});

export async function recordDeployment(change: Change, input: unknown): Promise<Deployment> {
  const { idempotencyKey: key, ...given } = parseInput(newDeployment, input);
  const { tx, project } = change;
  const at = entryTime(change, 'at', given.at);
  const call = { projectId: project.id, action: 'deployment', key, input: given };
  const made = await once(tx, call, () =>
    tx.deployment.create({ data: { ...given, projectId: project.id, at }, select: { id: true } }),
  );
  return stillThere(await tx.deployment.findUnique({ where: made }));
}

/** The times of the deployments that may have caused something. */
export function hourBefore(moment: Date): { gte: Date; lte: Date } {
  return { gte: minutesLater(moment, -60), lte: moment };
}

/** Those of the hour before `now`, newest first. */
export async function recentDeployments(
  tx: Transaction,
  projectId: string,
  now: Date,
): Promise<NonNullable<IncidentView['deployments']>> {
  const deployments = await tx.deployment.findMany({
    where: { projectId, at: hourBefore(now) },
    orderBy: { at: 'desc' },
    take: SHOWN,
  });
  return deployments.map(({ name, url, at }) => ({ name, url, at: at.toISOString() }));
}

export async function pruneDeployments({ db, clock }: Services): Promise<void> {
  await db.deployment.deleteMany({ where: { at: { lt: minutesLater(clock.now(), -KEPT_MINUTES) } } });
}
