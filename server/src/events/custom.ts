import { z } from 'zod';
import { refuseIfDeclared } from '../config/declared.ts';
import { type CustomEventType, type Event, type Project, Severity } from '../generated/prisma/client.ts';
import { takeLock, type Transaction } from '../platform/database.ts';
import { ifGiven, inputError, line, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { projectView } from '../platform/urls.ts';
import { key } from '../status/fields.ts';
import { update } from '../status/incidents/inputs.ts';
import { isBuiltIn } from './catalogue.ts';
import { publish } from './publish.ts';

const MAX_TYPES = 200;
const MAX_DATA_BYTES = 64 * 1024;
const MAX_DATA_DEPTH = 20;

/** Names with a dot are kept for Belfry's own types, so that a new one never collides with a project's. */
export const customTypeName = z
  .string()
  .max(100, { error: 'Use at most 100 characters.', abort: true })
  .regex(/^[a-z][a-z0-9_-]*$/, {
    error:
      'Use lower-case letters, digits, "-" and "_", starting with a letter. Dots are kept for built-in types.',
    abort: true,
  })
  .refine((type) => !isBuiltIn(type), 'Belfry has a type of this name already.');

const declaration = z.object({ type: customTypeName, description: ifGiven(line(200)) });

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
  idempotencyKey: update.shape.idempotencyKey,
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

/** Declares a type, or changes the description of one. */
export async function declareEventType(
  { db }: Services,
  { id: projectId }: Project,
  input: unknown,
): Promise<CustomEventType> {
  const { type, description } = parseInput(declaration, input);
  await refuseIfDeclared(db, `${projectId} ${type}`);
  if ((await db.customEventType.count({ where: { projectId, type: { not: type } } })) >= MAX_TYPES)
    throw inputError('TOO_MANY', null, `A project can declare ${MAX_TYPES} event types.`);
  return db.customEventType.upsert({
    where: { projectId_type: { projectId, type } },
    create: { projectId, type, description: description ?? '' },
    update: { type, description },
  });
}

/** Its templates go with it. Events that were published stay. */
export async function deleteEventType(
  { db }: Services,
  { id: projectId }: Project,
  input: unknown,
): Promise<void> {
  const { type } = parseInput(customEvent.pick({ type: true }), input);
  await db.$transaction(async (tx) => {
    await requireDeclared(tx, projectId, type);
    await refuseIfDeclared(tx, `${projectId} ${type}`);
    // Taking it out of their filters instead could leave one empty, which takes everything.
    const naming = { where: { projectId, eventTypes: { has: type } }, select: { name: true } };
    const users = [...(await tx.route.findMany(naming)), ...(await tx.destination.findMany(naming))];
    if (users.length > 0) {
      const names = users.map(({ name }) => `"${name}"`).join(', ');
      throw inputError(
        'NOT_ALLOWED',
        ['type'],
        `Take it out of these routes and destinations first: ${names}.`,
      );
    }
    await tx.messageTemplate.deleteMany({ where: { projectId, eventType: type } });
    await tx.messageSwitches.deleteMany({ where: { projectId, eventType: type } });
    await tx.customEventType.deleteMany({ where: { projectId, type } });
  });
}

/** For the team alone: the event has no public view. */
export function publishCustomEvent(
  { db, clock, settings }: Services,
  project: Project,
  input: unknown,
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
    const components = component ? await tx.component.findMany({ where: { projectId, key: component } }) : [];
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
      createdAt: clock.now(),
    });
  });
}

async function requireDeclared(tx: Transaction, projectId: string, type: string): Promise<void> {
  const declared = await tx.customEventType.findMany({ where: { projectId }, orderBy: { type: 'asc' } });
  const valid = declared.map((each) => each.type);
  if (valid.includes(type)) return;
  const choice =
    valid.length > 0 ? `The declared types are: ${valid.join(', ')}.` : 'This project has declared none yet.';
  throw inputError('NOT_FOUND', ['type'], `There is no custom event type "${type}". ${choice}`);
}
