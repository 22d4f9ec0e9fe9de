import { z } from 'zod';
import { takesDigestTier } from '../../audience/routes/tester.ts';
import type { Incident, Monitor, Tier } from '../../generated/prisma/client.ts';
import { inputError, parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { minutesLater } from '../../platform/time.ts';
import { type Change, changeProject } from '../../status/change.ts';
import { updateIncident } from '../../status/incidents/update.ts';
import { onBehalfOf } from './author.ts';

const MAX_DAYS = 90;
const NOISE = { days: 14, incidents: 3, share: 0.8 };

export function hasOverride({ digestUntil }: Monitor, now: Date): boolean {
  return digestUntil !== null && now < digestUntil;
}

/** An override lapses while no route takes its tier, or deleting that route would silence the monitor. */
export async function tierOf(change: Change, monitor: Monitor): Promise<Tier> {
  return hasOverride(monitor, change.now) && (await isDigestTaken(change, monitor)) ? 'DIGEST' : 'INTERRUPT';
}

async function isDigestTaken({ tx }: Change, monitor: Monitor): Promise<boolean> {
  const { projectId, key, severity, environment, componentId } = monitor;
  const component = componentId ? await tx.component.findUnique({ where: { id: componentId } }) : null;
  return takesDigestTier(tx, projectId, {
    monitor: key,
    severity,
    environment,
    components: component ? [component.key] : [],
  });
}

/** Moves the monitor's next incidents to the digest tier, for a time. */
export async function setOverride(change: Change, monitor: Monitor, input: unknown): Promise<Monitor> {
  const { tx, now } = change;
  const until = z
    .date()
    .min(now, 'This must be in the future.')
    .max(minutesLater(now, MAX_DAYS * 24 * 60), `An override lasts ${MAX_DAYS} days at most.`);
  const given = parseInput(z.object({ until }), input);
  if (!(await isDigestTaken(change, monitor))) {
    const message =
      "No route takes this monitor's incidents in the digest tier, so nobody would hear of them. Add one first.";
    throw inputError('NOT_ALLOWED', ['monitor'], message);
  }
  return tx.monitor.update({ where: { id: monitor.id }, data: { digestUntil: given.until } });
}

/** A failure that outlasts the override interrupts after all. */
export async function endOverride(change: Change, monitor: Monitor): Promise<Monitor> {
  const { id } = monitor;
  const quiet = await change.tx.incident.findFirst({
    where: { alarm: { monitorId: id, filed: true }, resolvedAt: null, tier: 'DIGEST', editedAt: null },
  });
  const body = "The monitor's override has ended, and it is still failing.";
  if (quiet)
    await updateIncident(onBehalfOf(change, monitor), quiet.id, { internal: true, tier: 'INTERRUPT', body });
  return change.tx.monitor.update({ where: { id }, data: { digestUntil: null } });
}

export async function endExpiredOverrides(services: Services): Promise<void> {
  const where = { digestUntil: { lte: services.clock.now() } };
  for (const { projectId } of await services.db.monitor.groupBy({ by: 'projectId', where })) {
    await changeProject(services, projectId, async (change) => {
      for (const monitor of await change.tx.monitor.findMany({ where: { ...where, projectId } }))
        await endOverride(change, monitor);
    });
  }
}

/** How far back `recommendOverride` wants the monitor's resolved incidents. */
export function noiseSince(now: Date): Date {
  return minutesLater(now, -NOISE.days * 24 * 60);
}

/** Why an override would suit the monitor, if its incidents keep resolving with nobody's help. */
export function recommendOverride(
  monitor: Monitor,
  resolved: Pick<Incident, 'acknowledgedAt' | 'editedAt'>[],
  now: Date,
): string | null {
  const ignored = resolved.filter(({ acknowledgedAt, editedAt }) => !acknowledgedAt && !editedAt).length;
  if (hasOverride(monitor, now) || ignored < NOISE.incidents || ignored / resolved.length < NOISE.share)
    return null;
  return `${ignored} of its ${resolved.length} incidents in ${NOISE.days} days resolved by themselves, unacknowledged.`;
}
