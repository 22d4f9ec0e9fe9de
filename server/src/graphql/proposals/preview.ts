import type { GraphQLSchema } from 'graphql';
import { GraphQLJSON } from 'graphql-scalars';
import { Field, InputType } from 'type-graphql';
import type { Work } from '../../insight/preview/dry-run.ts';
import type { Subject } from '../../insight/preview/preview.ts';
import { readWaiting } from '../../proposals/review.ts';
import { stepsOf } from '../../proposals/steps.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { requireActor } from '../guards.ts';
import { CHANGES, ProposalInput } from './change-resolver.ts';
import { proposalGuard } from './proposal.ts';
import { edited, inside, replay } from './replay.ts';

@InputType(doc('A waiting proposal, perhaps with edits that are not saved yet.'))
export class ProposalPreviewInput extends ProposalInput {
  @Field(() => [GraphQLJSON], optional(CHANGES))
  changes?: unknown[] | null;
}

/** What approving would do, as work for a dry run. */
export async function prepareProposal(
  context: Context,
  { proposal: given, changes }: ProposalPreviewInput,
  schema: GraphQLSchema,
): Promise<Subject & { work: Work }> {
  const { id, projectId, incidentId, maintenanceId } = await proposalGuard.require(
    context,
    given,
    'RESPONDER',
  );
  const { member, everywhere, roles } = requireActor(context);
  // A dry run keeps nothing, so the limits of the caller's key do not come into it.
  const actor = { member, everywhere, roles };
  return {
    projectId,
    threadId: incidentId ?? maintenanceId ?? undefined,
    async work(change) {
      const steps = edited(stepsOf(await readWaiting(change, id)), changes ?? []);
      const { incident, events } = await replay(schema, inside({ ...context, actor }, change), steps);
      return incident ? { incident, events } : { events };
    },
  };
}
