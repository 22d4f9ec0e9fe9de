import type { Component, Incident, IncidentUpdate } from '../../generated/prisma/client.ts';
import { refuseOtherInput } from '../../platform/idempotency.ts';
import { inputError } from '../../platform/input.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Change } from '../change.ts';
import { settleAffected } from './affected.ts';
import type { Effects } from './effects.ts';
import { checkPromise } from './promises.ts';
import type { IncidentResult } from './publishing.ts';
import { noticeOf } from './reminder-times.ts';

/** Allows for a caller whose clock is a little ahead. */
const CLOCK_SKEW_MS = 60_000;

type Entry = Pick<IncidentUpdate, 'body' | 'internal' | 'createdAt'> & {
  /** The timeline's latest entry, if it has any. */
  follows: IncidentUpdate | null;
  idempotencyKey?: string;
  effects?: Effects;
  nextUpdateBy?: Date;
};

/**
 * Adds an update to an incident that has already been changed, settles its components as of that update,
 * and keeps with it the events by which `tell` tells of it.
 */
export async function addToTimeline(
  change: Change,
  incident: Incident,
  { follows, ...entry }: Entry,
  tell: (update: IncidentUpdate, components: Component[]) => Promise<IncidentResult>,
): Promise<IncidentResult> {
  const { tx, actor, author, now } = change;
  const { id: incidentId, status, severity } = incident;
  if (entry.nextUpdateBy) {
    checkPromise(incident, entry.nextUpdateBy, entry.internal, now);
    await enqueue(tx, 'remindOfUpdates', {}, { runAt: noticeOf(entry.nextUpdateBy, now) });
    await enqueue(tx, 'notePromisesRunOut', {}, { runAt: entry.nextUpdateBy });
  }
  const update = await tx.incidentUpdate.create({
    data: {
      ...entry,
      incidentId,
      number: (follows?.number ?? 0) + 1,
      status,
      severity,
      authorId: actor?.member?.id,
      madeBy: author,
      postedAt: now,
    },
  });
  const components = await settleAffected(change, incidentId, entry.createdAt);

  const result = await tell(update, components);
  await tx.incidentUpdate.update({
    where: { id: update.id },
    data: { eventIds: result.events.map((event) => event.id) },
  });
  return result;
}

export function latestEntry({ tx }: Change, incidentId: string): Promise<IncidentUpdate | null> {
  return tx.incidentUpdate.findFirst({ where: { incidentId }, orderBy: { number: 'desc' } });
}

/** The time of an entry: now, or the given one if it lies between `earliest` and now. */
export function entryTime(
  { now }: Change,
  field: string | string[],
  given: Date | undefined,
  earliest?: Date,
): Date {
  if (!given) return now;
  if (given.getTime() > now.getTime() + CLOCK_SKEW_MS)
    throw inputError('INVALID', [field].flat(), 'This cannot be in the future.');
  if (earliest && given < earliest)
    throw inputError(
      'INVALID',
      [field].flat(),
      `This cannot be before the latest update, at ${earliest.toISOString()}.`,
    );
  return given < now ? given : now;
}

/** The result of the call that first used this key, if there was one. */
export async function firstResult(
  { tx, project }: Change,
  input: { idempotencyKey?: string },
  isSameAction: (update: IncidentUpdate) => boolean,
): Promise<IncidentResult | null> {
  const { idempotencyKey } = input;
  if (idempotencyKey === undefined) return null;
  const update = await tx.incidentUpdate.findFirst({
    where: { idempotencyKey, incident: { projectId: project.id } },
    include: { incident: true },
  });
  if (update && !isSameAction(update))
    throw inputError('TAKEN', ['idempotencyKey'], 'This key was used for a different action.');
  await refuseOtherInput(tx, { projectId: project.id, action: 'incident', key: idempotencyKey, input });
  if (!update) return null;

  const events = await tx.event.findMany({
    where: { id: { in: update.eventIds } },
    orderBy: { sequence: 'asc' },
  });
  return { incident: update.incident, events };
}

/** For an incident's row, when it is published or edited: marks that a member or a key did so, and not its source. */
export function editMark({ actor, now }: Change, incident: Incident): Pick<Incident, 'editedAt'> {
  return { editedAt: incident.editedAt ?? (actor ? now : null) };
}
