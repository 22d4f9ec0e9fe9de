import { z } from 'zod';
import type { Author } from '../access/author.ts';
import { type Event, type Project, Severity } from '../generated/prisma/client.ts';
import { takeLock } from '../platform/database.ts';
import { idempotencyKey as callKey } from '../platform/idempotency.ts';
import { ifGiven, inputError, line, parseInput } from '../platform/input.ts';
import { key } from '../platform/names.ts';
import type { Services } from '../platform/services.ts';
import { requireDeclared } from './custom-types.ts';
import { projectView } from './project-view.ts';
import { publish } from './publish.ts';

const MAX_DATA_BYTES = 64 * 1024;
const MAX_DATA_DEPTH = 20;

const customEvent = z.object({
  type: line(200),
  data: ifGiven(
    z.custom<Record<string, unknown>>().superRefine((data, context) => {
      const message = faultOfData(data);
      if (message) context.addIssue({ code: 'custom', message });
    }),
  ),
  severity: ifGiven(z.enum(Severity)),
  component: ifGiven(key),
  idempotencyKey: callKey,
});

function faultOfData(data: unknown): string | undefined {
  if (typeof data !== 'object' || Array.isArray(data))
    return 'Use a JSON object, such as {"domain": "example.com"}.';
  const fault = faultIn(data, 0);
  if (fault || Buffer.byteLength(JSON.stringify(data)) <= MAX_DATA_BYTES) return fault;
  return `The data can be ${MAX_DATA_BYTES / 1024} KB at most.`;
}

/** Data is passed on exactly as it came, so what cannot be is refused. */
function faultIn(value: unknown, depth: number): string | undefined {
  if (typeof value === 'string' && (value.includes('\0') || /\p{Cs}/u.test(value)))
    return 'The data cannot hold NUL, or half of a surrogate pair.';
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    return 'A number beyond 2^53 would lose digits. Send it as a string.';
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth === MAX_DATA_DEPTH) return `The data can be ${MAX_DATA_DEPTH} levels deep at most.`;
  for (const [name, inner] of Object.entries(value)) {
    const fault = faultIn(name, depth) ?? faultIn(inner, depth + 1);
    if (fault) return fault;
  }
  return undefined;
}

/** For the team alone: the event has no public view. */
export function publishCustomEvent(
  { db, clock, settings }: Services,
  project: Project,
  input: unknown,
  madeBy: Author,
): Promise<Event> {
  const { type, data = {}, severity, component, idempotencyKey: given } = parseInput(customEvent, input);
  const projectId = project.id;
  // Belfry's own events have keys in the same column.
  const idempotencyKey = given && `custom ${given}`;

  return db.$transaction(async (tx) => {
    await requireDeclared(tx, projectId, type);
    if (idempotencyKey) {
      await takeLock(tx, projectId + idempotencyKey);
      const first = await tx.event.findFirst({ where: { projectId, idempotencyKey } });
      if (first?.type === type) return first;
      if (first)
        throw inputError('TAKEN', ['idempotencyKey'], 'This key was used for an event of another type.');
    }
    const components = component
      ? await tx.component.findMany({ where: { projectId, key: component, archivedAt: null } })
      : [];
    if (component && components.length === 0)
      throw inputError('NOT_FOUND', ['component'], `There is no component "${component}".`);

    const teamView = { project: projectView(settings, project), data };
    return publish(tx, {
      type,
      severity,
      components,
      teamView,
      publicView: null,
      idempotencyKey,
      madeBy,
      createdAt: clock.now(),
    });
  });
}
