import { z } from 'zod';
import type { EventType } from '../events/catalogue.ts';
import {
  type Event,
  type Incident,
  IncidentStatus,
  type Project,
  Severity,
} from '../generated/prisma/client.ts';
import { inputError, line, parseInput, required, text } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { affect, affectedComponents } from './affected.ts';
import { ifGiven } from './fields.ts';
import { type Change, changeProject } from './projects.ts';
import { addToTimeline } from './timeline.ts';

const title = required(line(2000));

const entry = z.object({
  body: required(text(50_000)),
  components: ifGiven(affectedComponents),
  internal: ifGiven(z.boolean()),
  // Never tidied like other text, which would make two different keys the same.
  idempotencyKey: ifGiven(
    z
      .string()
      .min(1, 'This cannot be empty.')
      .max(255, 'Use at most 255 characters.')
      .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Use no control characters.'),
  ),
});

const opening = entry.extend({
  title,
  severity: z.enum(Severity),
  status: ifGiven(z.enum(IncidentStatus).exclude(['RESOLVED'], 'An incident cannot open as resolved.')),
});

const update = entry.extend({
  title: ifGiven(title),
  severity: ifGiven(z.enum(Severity)),
  status: ifGiven(z.enum(IncidentStatus)),
});

export interface IncidentResult {
  incident: Incident;
  event: Event;
}

export async function openIncident(
  services: Services,
  project: Project,
  input: unknown,
): Promise<IncidentResult> {
  const { body, components = [], internal = false, idempotencyKey, ...given } = parseInput(opening, input);

  return changeProject(services, project.id, async (change) => {
    const first = await firstResult(change, idempotencyKey, (event) => event.sequence === 1);
    if (first) return first;

    const number = change.project.lastIncident + 1;
    await change.tx.project.update({ where: { id: project.id }, data: { lastIncident: number } });
    const incident = await change.tx.incident.create({
      data: {
        ...given,
        status: given.status ?? 'INVESTIGATING',
        projectId: project.id,
        number,
        internal,
        startedAt: change.now,
      },
    });
    await affect(change, incident, components);
    const event = await addToTimeline(services.settings, change, incident, {
      type: 'incident.opened',
      body,
      internal,
      idempotencyKey,
    });
    return { incident, event };
  });
}

export async function updateIncident(
  services: Services,
  { id, projectId }: Incident,
  input: unknown,
): Promise<IncidentResult> {
  const { body, components = [], internal = false, idempotencyKey, ...given } = parseInput(update, input);

  return changeProject(services, projectId, async (change) => {
    const first = await firstResult(
      change,
      idempotencyKey,
      (event) => event.threadId === id && event.sequence > 1,
    );
    if (first) return first;

    const before = await change.tx.incident.findUniqueOrThrow({ where: { id } });
    if (internal && !before.internal) refusePublicChanges(before, given, components.length > 0);

    const resolved = (given.status ?? before.status) === 'RESOLVED';
    const resolvedAt = resolved ? (before.resolvedAt ?? change.now) : null;
    const incident = await change.tx.incident.update({ where: { id }, data: { ...given, resolvedAt } });
    await affect(change, incident, components);
    const event = await addToTimeline(services.settings, change, incident, {
      type: eventType(before, incident),
      body,
      internal: internal || incident.internal,
      idempotencyKey,
    });
    return { incident, event };
  });
}

/** A reopening is an opening, so that it reaches whoever wants only openings and resolutions. */
function eventType(before: Incident, after: Incident): EventType {
  if (before.resolvedAt && !after.resolvedAt) return 'incident.opened';
  if (!before.resolvedAt && after.resolvedAt) return 'incident.resolved';
  return 'incident.updated';
}

function refusePublicChanges(
  incident: Incident,
  given: Partial<Pick<Incident, 'title' | 'status' | 'severity'>>,
  namesComponents: boolean,
): void {
  const changed = (['title', 'status', 'severity'] as const).find(
    (field) => given[field] !== undefined && given[field] !== incident[field],
  );
  const field = changed ?? (namesComponents ? 'components' : null);
  if (field)
    throw inputError(
      'NOT_ALLOWED',
      [field],
      `An internal update cannot change a public incident's ${field}.`,
    );
}

/** The result of the call that first used this key, if there was one. */
async function firstResult(
  { tx, project }: Change,
  idempotencyKey: string | undefined,
  isSameAction: (event: Event) => boolean,
): Promise<IncidentResult | null> {
  if (idempotencyKey === undefined) return null;
  const event = await tx.event.findFirst({ where: { projectId: project.id, idempotencyKey } });
  if (!event) return null;

  const incident = await tx.incident.findUnique({ where: { id: event.threadId } });
  if (incident && isSameAction(event)) return { incident, event };
  throw inputError('TAKEN', ['idempotencyKey'], 'This key was used for a different action.');
}
