import type { LargerChange } from '../access/audit.ts';
import { editionsOf } from '../page/editions/editions.ts';
import { asOneChange } from '../platform/one-change.ts';
import type { Context } from './context.ts';
import { doOrPropose, type DoneOrProposed } from './proposals/propose.ts';
import { runMutation } from './run-mutation.ts';
import { schema } from './schema.ts';

// How the other doors change things: by running the API's own mutations, so that roles, read-only keys, input
// checks and the audit log are the same through every door.

/** Gives the mutation's payload, and throws its `userErrors`. For a key that only proposes, that may hold a `proposal`. */
export function perform<Payload = unknown>(context: Context, name: string, given: object): Promise<Payload> {
  return runMutation(schema, context, name, given);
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

/** The same, for work in one project. Of a key that only proposes, its public changes become one proposal. */
export async function performOrPropose<Result>(
  context: Context,
  projectId: string,
  work: (context: Context) => Promise<Result>,
): Promise<DoneOrProposed<Result>> {
  if (context.actor?.proposesOnly) return doOrPropose(context, projectId, work);
  return { result: await performTogether(context, work) };
}
