// The rules that monitors and alert groups share: when a failure becomes an incident, and when it waits.
import { z } from 'zod';
import { type Alarm, Prisma } from '../../generated/prisma/client.ts';
import { ifGiven, wholeNumber } from '../../platform/input.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { minutesLater } from '../../platform/time.ts';
import { type Change, changeProject } from '../change.ts';
import { readIncident } from '../incidents/telling.ts';
import { isUnderMaintenance } from '../maintenance/running.ts';
import { addNote, fileIncident, type Owned, ownerOf, tellRecovery, tellWorse } from './alarm-incidents.ts';
import { compareSeverity, type Finding } from './finding.ts';

/** What a monitor and an alert source both set. */
export const alarmSettings = z.object({
  cooldownMinutes: ifGiven(wholeNumber(0, 7 * 24 * 60)),
  publish: ifGiven(z.boolean()),
});

const notHeld = { hold: null, heldUntil: null };

/** Takes the latest word on an alarm: what is wrong, or null for a recovery. */
export async function soundAlarm(
  change: Change,
  where: Prisma.AlarmWhereUniqueInput,
  finding: Finding | null,
): Promise<void> {
  const { tx } = change;
  const owned = await tx.alarm.findUniqueOrThrow({ where, include: { monitor: true, source: true } });
  const incident = owned.incidentId ? await readIncident(change, owned.incidentId) : null;
  const alarm = { ...owned, incident };
  if (finding) {
    await tx.alarm.update({ where, data: { finding, ...(await fileOrHold(change, alarm, finding)) } });
  } else if (alarm.finding) {
    if (alarm.filed && incident?.resolvedAt === null) await tellRecovery(change, incident);
    await tx.alarm.update({ where, data: { finding: Prisma.DbNull, filed: false, ...notHeld } });
  }
}

async function fileOrHold(
  change: Change,
  alarm: Owned,
  finding: Finding,
): Promise<Partial<Omit<Alarm, 'finding'>>> {
  const { tx, project, now } = change;
  const { incident, toldSeverity, toldOf } = alarm;
  const open = incident?.resolvedAt === null ? incident : null;
  const isWorse = !toldSeverity || compareSeverity(finding.severity, toldSeverity) < 0;
  const isNews = isWorse || finding.componentIds.some((id) => !toldOf.includes(id));
  if (open && alarm.filed && !isNews) return notHeld;

  // Whoever resolved the incident of a failure that goes on is given a whole cooldown.
  const cooldownFrom = (alarm.filed && incident?.resolvedAt) || alarm.cooldownFrom;
  const waiting = { filed: alarm.filed && open !== null, cooldownFrom };
  if (await isUnderMaintenance(tx, project.id, finding.beyondComponents ? [] : finding.componentIds))
    return { ...waiting, hold: 'MAINTENANCE', heldUntil: null };

  const heldUntil = cooldownFrom && minutesLater(cooldownFrom, ownerOf(alarm).cooldownMinutes);
  const isCooling = heldUntil !== null && now < heldUntil;
  if (isCooling && !isNews) {
    const key = `cooldown ${alarm.id}`;
    await enqueue(tx, 'releaseHeldAlerts', { projectId: project.id }, { runAt: heldUntil, key });
    return { ...waiting, hold: 'COOLDOWN', heldUntil };
  }

  if (open)
    await tellWorse(change, open, finding, alarm.filed ? 'It has become worse.' : 'It is failing again.');
  const goesOn = open !== null || isCooling;
  return {
    ...notHeld,
    incidentId: (open ?? (await fileIncident(change, alarm, finding))).id,
    filed: true,
    cooldownFrom: now,
    toldSeverity: goesOn && !isWorse ? toldSeverity : finding.severity,
    toldOf: [...new Set([...(goesOn ? toldOf : []), ...finding.componentIds])],
  };
}

/** Judges held failures anew, as after a change of settings. */
export async function reconsiderHeld(change: Change, which: Prisma.AlarmWhereInput): Promise<void> {
  const where = { ...which, projectId: change.project.id, hold: { not: null } };
  for (const { id, finding } of await change.tx.alarm.findMany({ where, orderBy: { id: 'asc' } }))
    await soundAlarm(change, { id }, finding as Finding);
}

/** Files the failures that have outlasted their cooldown or maintenance, in one project or in all. */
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
