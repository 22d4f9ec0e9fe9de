import type { z } from 'zod';
import { ownIdsOf } from '../../events/aliases.ts';
import type { AliasKind, Project } from '../../generated/prisma/client.ts';
import type { Context } from '../../graphql/context.ts';
import { InputError, parseInput } from '../../platform/input.ts';
import { Refusal } from '../refusal.ts';

/** One request below `/v1/pages/PAGE`, from a key that may see that project. */
export interface Call extends Context {
  project: Project;
  /** The ids in the path. */
  path: { id: string; updateId: string };
  /** The query's parameters and the body's. */
  given: Record<string, unknown>;
}

/** By method and path, as in `GET /components/:id`. PUT serves PATCH too. Undefined is an empty answer. */
export type Endpoints = Record<string, (call: Call) => Promise<object | undefined>>;

export function found<Thing>(thing: Thing | null | undefined, noun: string): Thing {
  if (thing) return thing;
  throw new Refusal(404, `This page has no such ${noun}.`);
}

/** Parameters that are missing or of the wrong form are a 400. What Belfry's rules refuse later is a 422. */
export function parameters<Parsed>({ given }: Call, schema: z.ZodType<Parsed>, under?: string): Parsed {
  try {
    return under ? parseInput(schema, given[under] ?? {}, [under]) : parseInput(schema, given);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const said = error.problems.slice(0, 10).map(({ field, message }) => `${field?.join('.')}: ${message}`);
    throw new Refusal(400, said.join(' '));
  }
}

/** The id here of something that the caller names by that or by its imported id. */
export async function ownId({ services, project }: Call, kinds: AliasKind[], id: string): Promise<string> {
  return (await ownIdsOf(services.db, project.id, kinds, [id]))(id);
}
