import { z } from 'zod';
import { ifGiven, inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { body } from './inputs.ts';
import { type IncidentResult, readIncident, tell } from './telling.ts';
import { editMark } from './timeline.ts';

const postmortem = z.object({ body, notify: ifGiven(z.boolean()) });

/** Publishes a resolved incident's postmortem, or replaces it. Unless asked to, a replacement tells nobody. */
export async function publishPostmortem(change: Change, id: string, input: unknown): Promise<IncidentResult> {
  const { body, notify } = parseInput(postmortem, input);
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
