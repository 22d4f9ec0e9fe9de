import { z } from 'zod';
import { idempotencyKey, once } from '../../platform/idempotency.ts';
import { ifGiven, inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { body } from './inputs.ts';
import { type IncidentResult, readIncident, tell } from './publishing.ts';
import { editMark } from './timeline.ts';

const postmortem = z.object({ body, notify: ifGiven(z.boolean()), idempotencyKey });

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
  { body, notify }: z.infer<typeof postmortem>,
): Promise<IncidentResult> {
  const before = await readIncident(change, id);
  if (before.internal)
    throw inputError(
      'NOT_ALLOWED',
      ['incident'],
      'A postmortem is public. Publish the incident first, or write a note.',
    );
  if (!before.resolvedAt) throw inputError('NOT_ALLOWED', ['incident'], 'Resolve the incident first.');

  const incident = await change.tx.incident.update({
    where: { id },
    data: { postmortem: body, postmortemAt: before.postmortemAt ?? change.now, ...editMark(change, before) },
  });
  const isTold = notify ?? before.postmortem === null;
  return isTold
    ? tell(change, id, { type: 'incident.postmortem', internal: false, notify })
    : { incident, events: [] };
}
