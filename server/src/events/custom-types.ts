import { z } from 'zod';
import type { CustomEventType, Project } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { refuseIfDeclared } from '../platform/declared.ts';
import { ifGiven, inputError, line, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { isBuiltIn } from './catalogue.ts';

const MAX_TYPES = 200;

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

const declaration = z.object({
  type: customTypeName,
  description: ifGiven(line(200)),
  onlyIfNew: ifGiven(z.boolean()),
});

/** Declares a type, or changes the description of one. */
export async function declareEventType(
  { db }: Services,
  { id: projectId }: Project,
  input: unknown,
): Promise<CustomEventType> {
  const { type, description, onlyIfNew } = parseInput(declaration, input);
  await refuseIfDeclared(db, `${projectId} ${type}`);
  if ((await db.customEventType.count({ where: { projectId, type: { not: type } } })) >= MAX_TYPES)
    throw inputError('TOO_MANY', null, `A project can declare ${MAX_TYPES} event types.`);
  const { count: added } = await db.customEventType.createMany({
    data: { projectId, type, description: description ?? '' },
    skipDuplicates: true,
  });
  if (onlyIfNew && added === 0) throw inputError('TAKEN', ['type'], 'This type is declared already.');
  return db.customEventType.update({ where: { projectId_type: { projectId, type } }, data: { description } });
}

/** Its templates go with it. Events that were published stay. */
export async function deleteEventType(
  { db }: Services,
  { id: projectId }: Project,
  input: unknown,
): Promise<void> {
  const { type } = parseInput(z.object({ type: line(200) }), input);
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
    await tx.templateFault.deleteMany({ where: { projectId, eventType: type } });
    await tx.messageSwitches.deleteMany({ where: { projectId, eventType: type } });
    await tx.customEventType.deleteMany({ where: { projectId, type } });
  });
}

export async function requireDeclared(tx: Transaction, projectId: string, type: string): Promise<void> {
  const declared = await tx.customEventType.findMany({ where: { projectId }, orderBy: { type: 'asc' } });
  const valid = declared.map((each) => each.type);
  if (valid.includes(type)) return;
  const choice =
    valid.length > 0 ? `The declared types are: ${valid.join(', ')}.` : 'This project has declared none yet.';
  throw inputError('NOT_FOUND', ['type'], `There is no custom event type "${type}". ${choice}`);
}
