// A model's summary is kept beside the incident's own, so that it can neither replace a person's nor pass for one.
import type { EventType } from '../../events/catalogue.ts';
import { type IncidentView, severityView } from '../../events/views.ts';
import type { Incident, Severity } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Change } from '../change.ts';

/** For an incident's row, beside a new summary: marks whether a person wrote it. A form also sends back an untouched one. */
export function summaryMark(
  { actor }: Change,
  { summary }: { summary?: string | null },
  before?: Incident,
): Partial<Pick<Incident, 'summaryByAlarm'>> {
  return summary === undefined || summary === before?.summary ? {} : { summaryByAlarm: actor === null };
}

export function hasPersonsSummary({ summary, summaryByAlarm }: Incident): boolean {
  return Boolean(summary) && !summaryByAlarm;
}

/** Only while it is open, and no person has written one. */
export function takesModelSummary(incident: Incident): boolean {
  return !incident.resolvedAt && !incident.retractedAt && !hasPersonsSummary(incident);
}

export async function lastRevisionOf(db: Transaction, threadId: string): Promise<number> {
  const { _max } = await db.revision.aggregate({ where: { threadId }, _max: { id: true } });
  return _max.id ?? 0;
}

/** The model's summary while it holds. It may repeat anything that has been corrected or retracted since. */
export async function standingSummary(
  db: Transaction,
  incident: Incident,
): Promise<IncidentView['modelSummary']> {
  if (!takesModelSummary(incident)) return undefined;
  const row = await db.modelSummary.findUnique({ where: { incidentId: incident.id } });
  if (!row?.text || row.revision !== (await lastRevisionOf(db, incident.id))) return undefined;
  return { text: row.text, writtenAt: row.writtenAt!.toISOString() };
}

/** Asks for a summary when an incident opens, becomes more severe, or has news after a correction. A worker writes it. */
export async function wantSummary(
  change: Change,
  incident: Incident,
  type: EventType,
  isBrandNew: boolean,
): Promise<void> {
  const { tx, project, settings, now } = change;
  const where = { incidentId: incident.id };
  const opens = type === 'incident.opened';
  if (opens && !isBrandNew) await tx.modelSummary.deleteMany({ where });
  if (!settings.model || !project.useModel || !takesModelSummary(incident)) return;

  const last = await tx.modelSummary.findUnique({ where });
  const revision = await lastRevisionOf(tx, incident.id);
  const rank = (severity: Severity): number => severityView(severity, project.notation).severityRank;
  const isOutdated = last && (last.revision !== revision || rank(incident.severity) < rank(last.severity));
  if (!opens && !isOutdated) return;

  const wanted = { severity: incident.severity, revision, wantedAt: now, dueAt: now };
  if (last) await tx.modelSummary.delete({ where });
  await tx.modelSummary.create({ data: { ...where, ...wanted } });
}
