import type { z } from 'zod';
import { type Actor, hasRole, isReadOnly } from '../../access/actor.ts';
import { ask } from '../../graphql/ask.ts';
import type { Context } from '../../graphql/context.ts';
import { InputError, inputError, type Problem } from '../../platform/input.ts';

/** A tool only translates: it runs an operation of the GraphQL API, which holds the rules. */
export interface Tool {
  name: string;
  title: string;
  description: string;
  /** Strict, so that a misspelt `internal` is refused and not taken for "public". */
  input: z.ZodObject;
  /** Who is offered it. Everyone, unless given. */
  for?: 'responders' | 'members' | 'proposers';
  /** Left out by a tool that only reads. */
  changes?: 'incidents' | 'own things';
  run(context: Context, given: Record<string, unknown>): Promise<object>;
}

/** This only spares an agent the tools that would always be refused. */
export function isOffered(tool: Tool, actor: Actor): boolean {
  if (tool.changes && isReadOnly(actor)) return false;
  if (tool.for === 'members') return actor.member !== null;
  if (tool.for === 'proposers') return !!actor.proposesOnly;
  if (tool.for !== 'responders' || actor.everywhere) return true;
  return [...actor.roles.keys()].some((projectId) => hasRole(actor, projectId, 'RESPONDER'));
}

/** Asks for fields of the project that `given.project` names. `parameters` declares their variables. */
export async function askProject<Fields>(
  context: Context,
  parameters: string,
  fields: string,
  given: object,
): Promise<Fields> {
  const query = `query ($project: String! ${parameters}) { project(slug: $project) { ${fields} } }`;
  const { project } = await ask<{ project: Fields | null }>(context, query, given);
  return found(project, 'project', 'list_projects');
}

export function found<Thing>(thing: Thing | null, argument: string, listedBy: string): Thing {
  if (thing) return thing;
  const message = `There is no such ${argument}, or this key cannot see it. Look it up with ${listedBy}.`;
  throw inputError('NOT_FOUND', [argument], message);
}

export const USER_ERRORS = 'userErrors { code field message }';

export interface WithMistakes {
  userErrors: Problem[];
}

/** A payload without its `userErrors`, which are thrown. */
export function accepted<Payload extends WithMistakes>({
  userErrors,
  ...rest
}: Payload): Omit<Payload, 'userErrors'> {
  if (userErrors.length > 0) throw new InputError(userErrors);
  return rest;
}
