import type { GraphQLResolveInfo } from 'graphql';
import { GraphQLJSON } from 'graphql-scalars';
import { Ctx, Field, ID, Info, InputType, ObjectType, Resolver } from 'type-graphql';
import { z } from 'zod';
import { authorOf, storedAuthor } from '../../access/author.ts';
import type { Proposal as ProposalRow } from '../../generated/prisma/client.ts';
import { ifGiven, inputError, parseInput, text } from '../../platform/input.ts';
import { readAsSeen, readWaiting, refuseDoubtful } from '../../proposals/review.ts';
import { stepsOf } from '../../proposals/steps.ts';
import { closeProposal, reviseProposal } from '../../proposals/store.ts';
import { type Change, changeProject } from '../../status/change.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { requireActor, requireMember } from '../guards.ts';
import { Event } from '../ledger/event.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { Proposal, proposalGuard } from './proposal.ts';
import { edited, inside, replay, tryOut } from './replay.ts';

export const CHANGES =
  'A JSON object for each step, with the fields of its input to replace. Fields that it leaves out stay as they are.';

@InputType(doc('One proposal.'))
export class ProposalInput {
  @Field(() => ID, doc("The proposal's id."))
  proposal!: string;
}

@InputType()
abstract class ProposalAsSeen extends ProposalInput {
  @Field(() => String, doc('Its `version` when you read it. If it has another by now, nothing is done.'))
  version!: string;
}

@InputType(doc('The proposal to carry out.'))
class ProposalApproveInput extends ProposalAsSeen {
  @Field(() => Boolean, optional('It must be true if the proposal is `overtaken`, or its key is revoked.'))
  anyway?: boolean | null;
}

@InputType(doc('Changes to a waiting proposal.'))
class ProposalEditInput extends ProposalAsSeen {
  @Field(() => [GraphQLJSON], doc(CHANGES))
  changes!: unknown[];
}

@InputType(doc('The proposal to turn down.'))
class ProposalRejectInput extends ProposalInput {
  @Field(() => String, optional('Why. The team and the key that proposed it can read this.'))
  reason?: string | null;
}

@ObjectType(doc('The result of a change to a proposal.'))
class ProposalPayload extends Payload {
  @Field(() => Proposal, optional('The proposal as it now is.'))
  proposal?: Proposal;

  @Field(() => [Event], doc('What people are told, once it is approved.'))
  events?: Event[] = [];
}

const rejection = z.object({ reason: ifGiven(text(2000)) });

/** Runs under the project's lock, and has the audit log name the proposal and its proposer. */
async function changeProposal(
  context: Context,
  input: ProposalInput,
  work: (change: Change, proposal: ProposalRow) => Promise<ProposalPayload>,
): Promise<ProposalPayload> {
  const proposal = await proposalGuard.require(context, input.proposal, 'RESPONDER');
  const named = { proposal: proposal.id, proposedBy: storedAuthor(proposal.proposedBy)!.actorName };
  context.details?.push(
    ...Object.entries(named).map(([field, value]) => ({ field, value: JSON.stringify(value) })),
  );
  return changeProject(
    context.services,
    proposal.projectId,
    (change) => work(change, proposal),
    context.actor,
  );
}

@Resolver()
export class ProposalChangeResolver {
  @PayloadMutation(
    () => ProposalPayload,
    'Carries out a proposal, in your name and that of its proposer. Needs a signed-in responder.',
  )
  proposalApprove(
    @Input(() => ProposalApproveInput) input: ProposalApproveInput,
    @Ctx() context: Context,
    @Info() { schema }: GraphQLResolveInfo,
  ): Promise<ProposalPayload> {
    requireMember(context);
    return changeProposal(context, input, async (change, { id }) => {
      const proposal = await readAsSeen(change, id, input.version);
      if (!input.anyway) refuseDoubtful(proposal);
      const actor = { ...requireActor(context), proposer: storedAuthor(proposal.proposedBy)!.actorName };
      const { incident, maintenance, events } = await replay(
        schema,
        inside({ ...context, actor }, change),
        stepsOf(proposal),
      );
      const made = { incidentId: incident?.id, maintenanceId: maintenance?.id };
      return { proposal: await closeProposal(change, id, { state: 'APPROVED', ...made }), events };
    });
  }

  @PayloadMutation(
    () => ProposalPayload,
    'Changes a proposal, which is checked again and goes on waiting. Needs a signed-in responder.',
  )
  proposalEdit(
    @Input(() => ProposalEditInput) input: ProposalEditInput,
    @Ctx() context: Context,
    @Info() { schema }: GraphQLResolveInfo,
  ): Promise<ProposalPayload> {
    requireMember(context);
    return changeProposal(context, input, async (change, { id }) => {
      const proposal = await readAsSeen(change, id, input.version);
      const steps = edited(stepsOf(proposal), input.changes);
      await tryOut(context, change, (within) => replay(schema, within, steps));
      return { proposal: await reviseProposal(change, proposal, steps) };
    });
  }

  @PayloadMutation(() => ProposalPayload, 'Turns a proposal down. Needs a signed-in responder.')
  proposalReject(
    @Input(() => ProposalRejectInput) input: ProposalRejectInput,
    @Ctx() context: Context,
  ): Promise<ProposalPayload> {
    requireMember(context);
    return changeProposal(context, input, async (change, { id }) => {
      const reason = parseInput(rejection, input).reason || null;
      await readWaiting(change, id);
      return { proposal: await closeProposal(change, id, { state: 'REJECTED', reason }) };
    });
  }

  @PayloadMutation(() => ProposalPayload, 'Takes back a waiting proposal of your own.')
  proposalWithdraw(
    @Input(() => ProposalInput) input: ProposalInput,
    @Ctx() context: Context,
  ): Promise<ProposalPayload> {
    return changeProposal(context, input, async (change, { id, proposedBy }) => {
      if (storedAuthor(proposedBy)!.actorId !== authorOf(requireActor(context)).actorId)
        throw inputError('NOT_ALLOWED', ['proposal'], 'Only whoever proposed it can withdraw it.');
      await readWaiting(change, id);
      return { proposal: await closeProposal(change, id, { state: 'WITHDRAWN' }) };
    });
  }
}
