import { coerceInputValue, type GraphQLResolveInfo } from 'graphql';
import type { LargerChange } from '../access/audit.ts';
import { editionsOf } from '../page/editions/editions.ts';
import { InputError, inputError, type Problem } from '../platform/input.ts';
import { asOneChange } from '../platform/one-change.ts';
import type { Context } from './context.ts';
import { schema } from './schema.ts';

// How the other doors change things: by running the API's own mutations, so that roles, read-only keys, input
// checks and the audit log are the same through every door.

/** Runs a mutation with an input as JSON would carry it. Gives its payload, and throws its `userErrors`. */
export async function perform<Payload = unknown>(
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
  const payload = await resolve!(undefined, { input }, context, {} as GraphQLResolveInfo);
  const { userErrors } = payload as { userErrors: Problem[] };
  if (userErrors.length > 0) throw new InputError(userErrors);
  return payload as Payload;
}

/** The mutations that `work` performs commit together with their audit entries, or none does if it throws. */
export async function performTogether<Result>(
  context: Context,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  const larger: LargerChange = {};
  const result = await asOneChange(
    context.services,
    (services) => work({ ...context, services, larger }),
    async () => larger.beforeCommit?.(),
  );
  editionsOf(context.services).doubt();
  return result;
}
