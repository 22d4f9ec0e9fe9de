import { type DocumentNode, execute, parse, validate } from 'graphql';
import type { Context } from './context.ts';
import { causeOf } from './errors.ts';
import { schema } from './schema.ts';

const documents = new Map<string, DocumentNode>();

/**
 * How the other doors read: by running an operation of their own, so that a caller sees through every door what the API
 * would show them. Gives the data, and throws the first error as its resolver threw it. Never pass a caller's text as
 * `operation`, since no limit applies and it is kept for good.
 */
export async function ask<Data>(context: Context, operation: string, variables: object = {}): Promise<Data> {
  const { data, errors } = await execute({
    schema,
    document: documentOf(operation),
    variableValues: { ...variables },
    contextValue: { ...context, loaders: new Map() },
  });
  if (errors) throw causeOf(errors[0]);
  return data as Data;
}

function documentOf(operation: string): DocumentNode {
  const known = documents.get(operation);
  if (known) return known;
  const document = parse(operation);
  const [mistake] = validate(schema, document);
  if (mistake) throw new Error(`One of Belfry's own operations is not valid: ${mistake.message}`);
  documents.set(operation, document);
  return document;
}
