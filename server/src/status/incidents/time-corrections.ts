import { z } from 'zod';
import type { Incident } from '../../generated/prisma/client.ts';
import { inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { moveEdges } from './edges.ts';
import { revisingFacts } from './facts.ts';
import { time } from './inputs.ts';
import { type IncidentResult, readIncident } from './publishing.ts';
import { isAt, moveMoment } from './retime.ts';
import { editMark, entryTime } from './timeline.ts';

/** Corrects when an incident began or ended. Its updates keep their times. */
export async function correctTimes(
  change: Change,
  incident: Incident,
  given: { startedAt?: Date; resolvedAt?: Date },
): Promise<Incident> {
  if (given.resolvedAt && !incident.resolvedAt)
    throw inputError('NOT_ALLOWED', ['resolvedAt'], 'This incident is open. Resolve it to give it an end.');
  if (!given.startedAt && !given.resolvedAt) return incident;

  const startedAt = given.startedAt ? entryTime(change, 'startedAt', given.startedAt) : incident.startedAt;
  const resolvedAt = given.resolvedAt
    ? entryTime(change, 'resolvedAt', given.resolvedAt)
    : incident.resolvedAt;
  if (resolvedAt && resolvedAt <= startedAt)
    throw given.resolvedAt
      ? inputError('INVALID', ['resolvedAt'], 'This must be after the start.')
      : inputError('INVALID', ['startedAt'], 'This must be before the end.');
  return moveEdges(change, incident, { startedAt, resolvedAt });
}

/** Corrects an update's time, and tells nobody. The start, end or changes of status that it made move with it. */
export async function correctUpdateTime(change: Change, id: string, input: unknown): Promise<IncidentResult> {
  const { incidentId } = await change.tx.incidentUpdate.findUniqueOrThrow({ where: { id } });
  return revisingFacts(change, incidentId, () => moveUpdate(change, id, input));
}

async function moveUpdate(change: Change, id: string, input: unknown): Promise<IncidentResult> {
  const { tx } = change;
  const to = entryTime(change, 'at', parseInput(z.object({ at: time }), input).at);
  const {
    incidentId,
    number,
    status,
    createdAt: from,
  } = await tx.incidentUpdate.findUniqueOrThrow({ where: { id } });
  const [previous, next] = await Promise.all(
    [number - 1, number + 1].map((neighbour) =>
      tx.incidentUpdate.findFirst({ where: { incidentId, number: neighbour } }),
    ),
  );
  const refusal = (message: string): Error => inputError('INVALID', ['at'], message);
  if (previous && to < previous.createdAt)
    throw refusal(`This cannot be before the previous update, at ${previous.createdAt.toISOString()}.`);
  if (next && to > next.createdAt)
    throw refusal(`This cannot be after the next update, at ${next.createdAt.toISOString()}.`);

  const incident = await readIncident(change, incidentId);
  const isStart = !previous && isAt(from, incident.startedAt);
  const isEnd = status === 'RESOLVED' && previous?.status !== 'RESOLVED' && isAt(from, incident.resolvedAt);
  const startedAt = isStart ? to : incident.startedAt;
  const resolvedAt = isEnd ? to : incident.resolvedAt;
  if (!isStart && !isEnd) await moveMoment(change, incident, from, to);
  else if (resolvedAt && resolvedAt <= startedAt) throw refusal('The incident must end after it starts.');
  else await moveEdges(change, incident, { startedAt, resolvedAt });

  await tx.incidentUpdate.update({ where: { id }, data: { createdAt: to } });
  const data = editMark(change, incident);
  return { incident: await tx.incident.update({ where: { id: incidentId }, data }), events: [] };
}
