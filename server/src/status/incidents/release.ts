import { z } from 'zod';
import { Severity } from '../../generated/prisma/client.ts';
import { ifGiven, inputError, parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { type Change, changeProject } from '../change.ts';
import { groupIdsOf, onlyFor } from '../customers/only-for.ts';
import { holdIfDueBeforeRestore } from '../overdue.ts';
import { body, nextUpdateBy, pastTime, title } from './inputs.ts';
import { carryOut, type IncidentResult, readIncident, tellTeam } from './publishing.ts';
import { decide, release } from './rules.ts';
import { correctTimes } from './time-corrections.ts';
import { addToTimeline, editMark, latestEntry } from './timeline.ts';

const publication = z.object({
  title,
  body,
  severity: ifGiven(z.enum(Severity)),
  startedAt: pastTime,
  nextUpdateBy,
  onlyFor,
});

/** Ends a held incident's wait. Pressed just after the wait ran out, it finds the work done. */
export async function releaseIncident(change: Change, id: string): Promise<IncidentResult> {
  const incident = await readIncident(change, id);
  if (incident.heldUntil) return carryOut(change, incident, { toPublish: [release], heldUntil: null });
  if (incident.announcementId) return { incident, events: [] };
  throw inputError('NOT_ALLOWED', ['incident'], 'This incident is not waiting to be sent.');
}

export async function releaseDueIncidents(services: Services): Promise<void> {
  const due = { heldUntil: { lte: services.clock.now() } };
  for (const { id, projectId, heldUntil } of await services.db.incident.findMany({ where: due })) {
    await changeProject(services, projectId, async (change) => {
      const isStillDue = (await change.tx.incident.count({ where: { id, ...due } })) > 0;
      if (!isStillDue) return;
      await releaseIncident(change, id);
      await holdIfDueBeforeRestore(change, id, heldUntil!);
    });
  }
}

/** Makes an internal incident public under a new title. For subscribers it opens now, and the team hears that it did. */
export async function publishIncident(change: Change, id: string, input: unknown): Promise<IncidentResult> {
  const { tx, project, now } = change;
  const { body, startedAt, nextUpdateBy, ...given } = parseInput(publication, input);
  const before = await readIncident(change, id);
  if (!before.internal) throw inputError('NOT_ALLOWED', ['incident'], 'This incident is public already.');

  await correctTimes(change, before, { startedAt });
  const incident = await tx.incident.update({
    where: { id },
    data: {
      ...given,
      onlyFor: await groupIdsOf(change, given.onlyFor),
      internal: false,
      internalTitle: before.title,
      ...editMark(change, before),
    },
  });
  const { toPublish, heldUntil } = decide(
    incident,
    { type: 'incident.opened', internal: false },
    project.holdMinutes,
    now,
  );
  const goesAtOnce = toPublish.some(({ reach }) => reach !== 'TEAM');
  const entry = {
    follows: await latestEntry(change, id),
    body,
    internal: false,
    nextUpdateBy,
    createdAt: now,
  };
  return addToTimeline(change, incident, entry, async () => {
    const toTeam = incident.silent ? [] : [await tellTeam(change, id, 'incident.published')];
    const told = await carryOut(change, incident, { toPublish: goesAtOnce ? [release] : [], heldUntil });
    return { ...told, events: [...toTeam, ...told.events] };
  });
}
