import { z } from 'zod';
import { asComponents } from '../../events/scope.ts';
import { type Incident, IncidentStatus, Severity } from '../../generated/prisma/client.ts';
import { ifGiven, inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { type Edit, recordRevisions } from '../revisions/record.ts';
import { sendCorrections } from '../revisions/send.ts';
import { revisingFacts } from './facts.ts';
import { correctImpact } from './impact-corrections.ts';
import { body, sendCorrection, teamDetails, title } from './inputs.ts';
import { summaryMark } from './model-summary.ts';
import { type IncidentResult, readIncident } from './publishing.ts';
import { editMark } from './timeline.ts';
import { incidentViews } from './views.ts';

const incidentChanges = teamDetails.extend({
  title: ifGiven(title),
  status: ifGiven(z.enum(IncidentStatus)),
  severity: ifGiven(z.enum(Severity)),
  sendCorrection,
});

/** Corrects what an incident says of itself. Only `sendCorrection` tells anyone. */
export async function editIncident(change: Change, id: string, input: unknown): Promise<IncidentResult> {
  const { sendCorrection, ...given } = parseInput(incidentChanges, input);
  await revisingFacts(change, id, () => correctImpact(change, id, input));
  const before = await readIncident(change, id);
  const edits: Edit[] = [
    { field: 'TITLE', before: before.title, after: given.title },
    ...(await correctStatus(change, before, given.status)),
    ...(await correctSeverity(change, before, given.severity)),
  ];
  const data = { ...given, ...summaryMark(change, given, before), ...editMark(change, before) };
  const incident = await change.tx.incident.update({ where: { id }, data });
  return keepEdits(change, incident, edits, { sendCorrection });
}

/** Corrects an update's text. Only `sendCorrection` tells anyone. */
export async function editUpdate(change: Change, id: string, input: unknown): Promise<IncidentResult> {
  const { tx, now } = change;
  const { body: after, ...options } = parseInput(z.object({ body, sendCorrection }), input);
  const {
    body: before,
    incidentId,
    internal,
    retractedAt,
  } = await tx.incidentUpdate.findUniqueOrThrow({ where: { id } });
  if (retractedAt)
    throw inputError('NOT_ALLOWED', ['update'], 'This update is retracted. An admin can put it back.');
  if (after !== before)
    await tx.incidentUpdate.update({ where: { id }, data: { body: after, editedAt: now } });

  const data = editMark(change, await readIncident(change, incidentId));
  const incident = await tx.incident.update({ where: { id: incidentId }, data });
  return keepEdits(change, incident, [{ field: 'BODY', updateId: id, before, after }], {
    ...options,
    internal,
  });
}

/** Records edits that have been stored, and sends them as a correction if asked to. */
export async function keepEdits(
  change: Change,
  incident: Incident,
  edits: Edit[],
  { sendCorrection, internal }: { sendCorrection?: boolean; internal?: boolean } = {},
): Promise<IncidentResult> {
  const revisions = await recordRevisions(change, incident.id, edits);
  if (!sendCorrection || revisions.length === 0) return { incident, events: [] };

  const { teamView, publicView } = await incidentViews(change, incident);
  const events = await sendCorrections(change, revisions, {
    type: 'incident.corrected',
    severity: incident.severity,
    components: asComponents(incident.scope),
    teamView,
    publicView: internal ? null : publicView,
  });
  return { incident, events };
}

/** The wrong status is that of the latest update, and of the notes since. */
async function correctStatus({ tx }: Change, incident: Incident, status?: IncidentStatus): Promise<Edit[]> {
  if (!status || status === incident.status) return [];
  if (status === 'RESOLVED' || incident.resolvedAt)
    throw inputError(
      'NOT_ALLOWED',
      ['status'],
      'Post an update to resolve or reopen an incident, so that those who heard of it are told.',
    );

  const { id: incidentId, internal } = incident;
  const latest = await tx.incidentUpdate.findFirstOrThrow({
    where: { incidentId, internal, retractedAt: null },
    orderBy: { number: 'desc' },
  });
  await tx.incidentUpdate.updateMany({
    where: { incidentId, number: { gte: latest.number } },
    data: { status },
  });
  return [{ field: 'STATUS', updateId: latest.id, before: incident.status, after: status }];
}

/** The wrong severity is that of every update since it was last changed. */
async function correctSeverity({ tx }: Change, incident: Incident, severity?: Severity): Promise<Edit[]> {
  if (!severity || severity === incident.severity) return [];
  const incidentId = incident.id;
  const { _max: lastOther } = await tx.incidentUpdate.aggregate({
    where: { incidentId, severity: { not: incident.severity }, retractedAt: null },
    _max: { number: true },
  });
  await tx.incidentUpdate.updateMany({
    where: { incidentId, number: { gt: lastOther.number ?? 0 } },
    data: { severity },
  });
  return [{ field: 'SEVERITY', before: incident.severity, after: severity }];
}
