import { randomUUID } from 'node:crypto';
import { asComponents } from '../events/scope.ts';
import type { EventView, IncidentView } from '../events/views.ts';
import { releaseIncidentOfAlarm } from '../monitoring/alarms/alarm.ts';
import { parseInput } from '../platform/input.ts';
import type { Change } from '../status/change.ts';
import { settleAffected } from '../status/incidents/affected.ts';
import { type IncidentResult, readIncident, tell } from '../status/incidents/publishing.ts';
import { incidentViews } from '../status/incidents/views.ts';
import {
  reinstateThread,
  restorationInput,
  retractionInput,
  tellOfRetraction,
  withdrawThread,
} from './messages.ts';

/** Takes an incident back, as if it had never been published. Doing so again changes nothing. */
export async function retractIncident(change: Change, id: string, input: unknown): Promise<IncidentResult> {
  const { tx, now } = change;
  const { body = '', notify } = parseInput(retractionInput, input);
  const before = await tx.incident.findUniqueOrThrow({ where: { id } });
  if (before.retractedAt) return { incident: before, events: [] };

  const incident = await tx.incident.update({ where: { id }, data: { retractedAt: now, heldUntil: null } });
  await settleAffected(change, id, now);
  await releaseIncidentOfAlarm(change, incident);

  const { teamView, publicView } = await incidentViews(change, incident);
  const closing = { id: randomUUID(), status: 'resolved', body, createdAt: now.toISOString() } as const;
  const event = await tellOfRetraction(
    change,
    {
      ...(await withdrawThread(change, id)),
      type: 'incident.retracted',
      severity: incident.severity,
      components: asComponents(incident.scope),
      teamView: closedBy(closing, teamView),
      publicView: publicView && closedBy(closing, publicView),
    },
    notify,
  );
  return { incident, events: event ? [event] : [] };
}

/** The incident without its words. It reads as resolved, so that a program which knows no retractions closes it too. */
function closedBy(update: IncidentView['update'], view: EventView & { incident: IncidentView }): EventView {
  const { id, number, title, severity, severityRank, severityLabel, startedAt, url, components } =
    view.incident;
  const named = { id, number, title, severity, severityRank, severityLabel, startedAt, url, components };
  const resolvedAt = view.incident.resolvedAt ?? update.createdAt;
  return {
    ...view,
    incident: { ...named, status: 'resolved', resolvedAt, update, earlierUpdates: [] },
    retraction: { body: update.body, update: null },
  };
}

/** Puts a retracted incident back. One that is open is announced again, unless `notify` is false. */
export async function restoreIncident(change: Change, id: string, input: unknown): Promise<IncidentResult> {
  const { tx, now } = change;
  const { notify } = parseInput(restorationInput, input);
  const before = await tx.incident.findUniqueOrThrow({ where: { id } });
  if (!before.retractedAt) return { incident: before, events: [] };

  const incident = await tx.incident.update({ where: { id }, data: { retractedAt: null } });
  await settleAffected(change, id, now);
  const { wasWithdrawn, owesEnd } = await reinstateThread(change, id);
  const tells = incident.resolvedAt ? notify || owesEnd : (notify ?? wasWithdrawn);
  if (!tells) return { incident, events: [] };
  const type = incident.resolvedAt ? 'incident.resolved' : 'incident.opened';
  return tell(change, await readIncident(change, id), {
    type,
    internal: incident.internal,
    changed: true,
    notify,
  });
}
