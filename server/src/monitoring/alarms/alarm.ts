// The rules that monitors and alert groups share: when a failure becomes an incident, and when it waits.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { type Alarm, type Incident, Prisma } from '../../generated/prisma/client.ts';
import { ifGiven, wholeNumber } from '../../platform/input.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { minutesLater } from '../../platform/time.ts';
import { type Change, changeProject } from '../../status/change.ts';
import { readIncident } from '../../status/incidents/publishing.ts';
import { isUnderMaintenance } from '../../status/maintenance/running.ts';
import {
  addNote,
  FAILING_AGAIN,
  fileIncident,
  followFinding,
  type Owned,
  type OwnedAlarm,
  ownerOf,
  reopenIncident,
  resolve,
  tellRecovery,
  tellWorse,
} from './alarm-incidents.ts';
import { onBehalfOf } from './author.ts';
import { compareSeverity, type Finding } from './finding.ts';

/** What a monitor and an alert source both set. */
export const alarmSettings = z.object({
  cooldownMinutes: ifGiven(wholeNumber(0, 7 * 24 * 60)),
  publish: ifGiven(z.boolean()),
});

/** A cooldown is there to swallow flapping. A failure that lasts this long is told in spite of it. */
const LASTING_MINUTES = 5;

const notHeld = { hold: null, heldSince: null, heldUntil: null };

/** Takes the latest word on an alarm: what is wrong, or null for a recovery. */
export async function soundAlarm(cause: Change, owned: OwnedAlarm, finding: Finding | null): Promise<void> {
  const { tx } = cause;
  const where = { id: owned.id };
  const incident = owned.incidentId ? await readIncident(cause, owned.incidentId) : null;
  const alarm = { ...owned, incident };
  const change = onBehalfOf(cause, ownerOf(alarm));
  if (finding) {
    await tx.alarm.update({ where, data: { finding, ...(await fileOrHold(change, alarm, finding)) } });
  } else if (alarm.finding) {
    if (alarm.filed && incident?.resolvedAt === null) await tellRecovery(change, incident);
    await tx.alarm.update({ where, data: { finding: Prisma.DbNull, filed: false, ...notHeld } });
  }
}

/** Whether sounding the alarm would change nothing but the details: its open incident was told of this very failure. */
export function isAlreadyTold(
  alarm: Alarm & { incident: Pick<Incident, 'resolvedAt'> | null },
  finding: Finding,
): boolean {
  const isOpen = alarm.filed && !alarm.hold && alarm.incident?.resolvedAt === null;
  return isOpen && isDeepStrictEqual({ ...(alarm.finding as Finding), details: finding.details }, finding);
}

/**
 * Ends a failure whose recovery was never sent, once its sender reports the next one. That one waits for no cooldown,
 * since it would then have no open incident.
 */
export async function endUnreported(change: Change, { id, incidentId }: Alarm): Promise<Alarm> {
  const { tx } = change;
  const incident = incidentId ? await readIncident(change, incidentId) : null;
  const open = incident?.resolvedAt === null ? incident : null;
  const news = 'Its recovery was never reported. A new failure has begun since.';
  if (open?.editedAt) await addNote(change, open, `${news} This incident must be resolved by hand.`);
  else if (open) await resolve(change, open, news);

  const cooldown = open && { cooldownFrom: null };
  // Routes would take more news of that incident for a mere update, and page nobody.
  const letGo = open?.editedAt && { incidentId: null };
  return tx.alarm.update({ where: { id }, data: { filed: false, ...cooldown, ...letGo } });
}

async function fileOrHold(
  change: Change,
  alarm: Owned,
  finding: Finding,
): Promise<Partial<Omit<Alarm, 'finding'>>> {
  const { tx, project, now } = change;
  const { incident, toldSeverity, toldOf } = alarm;
  const open = incident?.resolvedAt === null ? incident : null;
  const componentIds = Object.keys(finding.components);
  const isWorse = !toldSeverity || compareSeverity(finding.severity, toldSeverity) < 0;
  const isNews = isWorse || componentIds.some((id) => !toldOf.includes(id));
  const filed = alarm.filed && open !== null;
  if (filed && !isNews) {
    await followFinding(change, alarm, finding);
    return notHeld;
  }

  // Resolving the incident of a failure that goes on starts the cooldown anew.
  const cooldownFrom = (alarm.filed && incident?.resolvedAt) || alarm.cooldownFrom;
  const waiting = { filed, cooldownFrom, heldSince: alarm.heldSince ?? now };
  if (await isUnderMaintenance(tx, project.id, finding.beyondComponents ? [] : componentIds)) {
    if (filed) await followFinding(change, alarm, finding);
    return { ...waiting, hold: 'MAINTENANCE', heldUntil: null };
  }

  const cooldownEnd = cooldownFrom ? minutesLater(cooldownFrom, ownerOf(alarm).cooldownMinutes) : now;
  const isCooling = now < cooldownEnd;
  const heldUntil = new Date(Math.min(+cooldownEnd, +minutesLater(waiting.heldSince, LASTING_MINUTES)));
  if (now < heldUntil && !isNews) {
    const key = `cooldown ${alarm.id}`;
    await enqueue(tx, 'releaseHeldAlerts', { projectId: project.id }, { runAt: heldUntil, key });
    return { ...waiting, hold: 'COOLDOWN', heldUntil };
  }

  if (open) await tellWorse(change, open, finding, alarm.filed ? 'It has become worse.' : FAILING_AGAIN);
  const file = isCooling && !isNews ? reopenIncident : fileIncident;
  return {
    ...notHeld,
    incidentId: (open ?? (await file(change, alarm, finding))).id,
    filed: true,
    cooldownFrom: now,
    toldSeverity: open && !isWorse ? toldSeverity : finding.severity,
    toldOf: [...new Set([...(open || isCooling ? toldOf : []), ...componentIds])],
  };
}

/** Judges held failures anew, as after a change of settings. */
export async function reconsiderHeld(change: Change, which: Prisma.AlarmWhereInput): Promise<void> {
  const where = { ...which, projectId: change.project.id, hold: { not: null } };
  const include = { monitor: true, source: true };
  for (const alarm of await change.tx.alarm.findMany({ where, include, orderBy: { id: 'asc' } }))
    await soundAlarm(change, alarm, alarm.finding as Finding);
}

/** Files the failures that have outlasted their hold, in one project or in all. */
export async function releaseHeldAlerts(
  services: Services,
  { projectId }: { projectId?: string } = {},
): Promise<void> {
  const due: Prisma.AlarmWhereInput = {
    OR: [{ hold: 'MAINTENANCE' }, { hold: 'COOLDOWN', heldUntil: { lte: services.clock.now() } }],
  };
  for (const held of await services.db.alarm.groupBy({ by: 'projectId', where: { ...due, projectId } }))
    await changeProject(services, held.projectId, (change) => reconsiderHeld(change, due));
}

/**
 * An alarm writes no more on an incident that was retracted. As when someone resolves it, a failure that goes on waits
 * for the cooldown, and then opens a new one.
 */
export async function releaseIncidentOfAlarm({ tx, now }: Change, incident: Incident): Promise<void> {
  await tx.alarm.updateMany({
    where: { incidentId: incident.id },
    data: { incidentId: null, filed: false, ...(!incident.resolvedAt && { cooldownFrom: now }) },
  });
}

/** Before a monitor or source is deleted: says on its open incidents that nothing will resolve them now. */
export async function abandonIncidents(change: Change, which: Prisma.AlarmWhereInput): Promise<void> {
  const open = await change.tx.incident.findMany({ where: { alarm: which, resolvedAt: null } });
  for (const incident of open)
    await addNote(
      change,
      incident,
      'What opened this incident has been deleted, so it must be resolved by hand.',
    );
}
