import { coerceInputValue, type GraphQLResolveInfo, type GraphQLSchema } from 'graphql';
import { InputError, inputError, type Problem } from '../platform/input.ts';
import type { Context } from './context.ts';

/** Runs a mutation with an input as JSON would carry it. Gives its payload, and throws its `userErrors`. */
export async function runMutation<Payload = unknown>(
  schema: GraphQLSchema,
  context: Context,
  name: string,
  given: object,
): Promise<Payload> {
  const { args, resolve } = schema.getMutationType()!.getFields()[name]!;
  const input = coerceInputValue(
    JSON.parse(JSON.stringify(given)),
    args[0]!.type,
    (path, _value, { message }) => {
      throw inputError('INVALID', path.map(String), message);
    },
  );
  const payload = await resolve!(undefined, { input }, context, { schema } as GraphQLResolveInfo);
  const { userErrors } = payload as { userErrors: Problem[] };
  if (userErrors.length > 0) throw new InputError(userErrors);
  return payload as Payload;
}
