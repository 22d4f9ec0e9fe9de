import {
  assertObjectType,
  getNamedType,
  getNullableType,
  GraphQLError,
  type GraphQLField,
  isListType,
} from 'graphql';
import { InputError, type Problem } from '../../platform/input.ts';
import type { Step } from '../../proposals/steps.ts';
import type { Context } from '../context.ts';
import { treatmentOf } from './policy.ts';
import { doOrPropose, runStep, subjectOf } from './propose.ts';
import type { Outcome } from './replay.ts';

type Field = GraphQLField<unknown, Context, { input?: object }>;

/** Holds a key that only proposes to policy.ts. A field that the policy does not name is refused to it. */
export function limitToProposing(field: Field): void {
  const resolve = field.resolve!;
  const treatment = treatmentOf(field.name);

  field.resolve = async (root, args, context, info) => {
    if (!context.actor?.proposesOnly) return resolve(root, args, context, info);
    if (treatment === 'refused') {
      const message = `This key can only propose changes to incidents, maintenance and statuses. It cannot use ${field.name}.`;
      throw new GraphQLError(message, { extensions: { code: 'FORBIDDEN' } });
    }
    if (treatment === 'allowed' && !context.trial) return resolve(root, args, context, info);

    const step: Step = { mutation: field.name, input: { ...args.input } };
    const run = (within: Context): Promise<Outcome> =>
      runStep(within, step, async () => {
        const outcome = (await resolve(root, args, within, info)) as Outcome & { userErrors: Problem[] };
        if (outcome.userErrors.length > 0) throw new InputError(outcome.userErrors);
        return outcome;
      });
    if (context.trial) return run(context);

    try {
      const { projectId } = await subjectOf(context, step.input);
      const answer = await doOrPropose(context, projectId, run, step);
      return answer.proposal ? { ...emptyPayload(field), proposal: answer.proposal } : answer.result;
    } catch (error) {
      if (error instanceof InputError) return { ...emptyPayload(field), userErrors: error.problems };
      throw error;
    }
  };
}

/** A payload's lists are never null. */
function emptyPayload({ type }: Field): object {
  const fields = Object.values(assertObjectType(getNamedType(type)).getFields());
  const lists = fields.filter((one) => isListType(getNullableType(one.type)));
  return Object.fromEntries(lists.map(({ name }) => [name, []]));
}
