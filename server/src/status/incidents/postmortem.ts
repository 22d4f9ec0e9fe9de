import { z } from 'zod';
import { idempotencyKey, once } from '../../platform/idempotency.ts';
import { ifGiven, inputError, parseInput, text } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { keepEdits } from './corrections.ts';
import { body, pastTime, sendCorrection } from './inputs.ts';
import { type IncidentResult, readIncident, tell } from './publishing.ts';
import { editMark, entryTime } from './timeline.ts';

const postmortem = z.object({
  body,
  notify: ifGiven(z.boolean()),
  sendCorrection,
  publishedAt: pastTime,
  idempotencyKey,
});

/** A draft can be begun at any time. An empty one is discarded. */
export async function savePostmortemDraft(
  change: Change,
  incidentId: string,
  input: unknown,
): Promise<IncidentResult> {
  const { postmortemDraft } = change.tx;
  const draft = parseInput(z.object({ body: text(50_000) }), input);
  if (draft.body.trim())
    await postmortemDraft.upsert({ where: { incidentId }, create: { incidentId, ...draft }, update: draft });
  else await postmortemDraft.deleteMany({ where: { incidentId } });
  return { incident: await readIncident(change, incidentId), events: [] };
}

/** Publishes a resolved incident's postmortem, or replaces it. Unless asked to, a replacement tells nobody. */
export async function publishPostmortem(change: Change, id: string, input: unknown): Promise<IncidentResult> {
  const { tx, project } = change;
  const given = parseInput(postmortem, input);
  const call = { projectId: project.id, action: 'postmortem', key: given.idempotencyKey };
  const { eventIds } = await once(tx, { ...call, input: { id, ...given } }, async () => ({
    eventIds: (await storeAndTell(change, id, given)).events.map((event) => event.id),
  }));
  return {
    incident: await tx.incident.findUniqueOrThrow({ where: { id } }),
    events: await tx.event.findMany({ where: { id: { in: eventIds } }, orderBy: { sequence: 'asc' } }),
  };
}

async function storeAndTell(
  change: Change,
  id: string,
  { body, notify, sendCorrection, publishedAt }: z.infer<typeof postmortem>,
): Promise<IncidentResult> {
  const before = await readIncident(change, id);
  if (before.internal)
    throw inputError(
      'NOT_ALLOWED',
      ['incident'],
      'A postmortem is public. Publish the incident first, or write a note.',
    );
  if (!before.resolvedAt) throw inputError('NOT_ALLOWED', ['incident'], 'Resolve the incident first.');

  if (notify && sendCorrection)
    throw inputError('INVALID', ['sendCorrection'], 'Either notify everyone again, or send a correction.');
  if (publishedAt && publishedAt < before.startedAt)
    throw inputError('INVALID', ['publishedAt'], "This cannot be before the incident's start.");

  const postmortemAt = entryTime(change, 'publishedAt', publishedAt ?? before.postmortemAt ?? undefined);
  await change.tx.postmortemDraft.deleteMany({ where: { incidentId: id } });
  const incident = await change.tx.incident.update({
    where: { id },
    data: { postmortem: body, postmortemAt, ...editMark(change, before) },
  });
  const edits = before.postmortem
    ? [{ field: 'POSTMORTEM', before: before.postmortem, after: body } as const]
    : [];
  const edited = await keepEdits(change, incident, edits, { sendCorrection });
  const isTold = notify ?? before.postmortem === null;
  return isTold
    ? tell(change, await readIncident(change, id), { type: 'incident.postmortem', internal: false, notify })
    : edited;
}
