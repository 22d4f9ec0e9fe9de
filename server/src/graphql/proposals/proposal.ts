import { GraphQLJSON } from 'graphql-scalars';
import { Field, ID, ObjectType } from 'type-graphql';
import { ProposalState } from '../../generated/prisma/enums.ts';
import { Author } from '../author.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { guard } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { Connection } from '../paging.ts';

describeEnum(ProposalState, 'ProposalState', 'What has become of a proposal.', {
  WAITING: 'Nobody has decided, and nothing has changed.',
  APPROVED: 'A responder approved it, and the change was made.',
  REJECTED: 'A responder rejected it.',
  WITHDRAWN: 'Whoever proposed it took it back.',
});

export { ProposalState };

@ObjectType(doc('One mutation of a proposal.'))
class ProposalStep {
  @Field(() => String, doc("The mutation's name, such as `incidentUpdate`."))
  mutation!: string;

  @Field(() => GraphQLJSON, doc('Its input.'))
  input!: object;
}

@ObjectType(doc('A public change that a key asked for, and that only a responder can carry out.'))
export class Proposal {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => ProposalState, doc('What has become of it.'))
  state!: ProposalState;

  @Field(() => String, doc('What it would do, in one line.'))
  title!: string;

  @Field(() => [ProposalStep], doc("What approving it runs. Only Statuspage's REST API proposes several."))
  steps!: unknown;

  @Field(() => [ProposalStep], optional('The steps as they were proposed. Null unless they were edited.'))
  originalSteps!: unknown;

  @Field(() => Author, doc('Whose key proposed it.'))
  proposedBy!: unknown;

  @Field(() => Date, doc('When it was proposed.'))
  createdAt!: Date;

  @Field(() => Author, optional('Who last edited it.'))
  editedBy!: unknown;

  @Field(() => Author, optional('Who approved, rejected or withdrew it.'))
  decidedBy!: unknown;

  @Field(() => Date, optional('When they did.'))
  decidedAt!: Date | null;

  @Field(() => String, optional('Why it was rejected.'))
  reason!: string | null;
}

@ObjectType(doc('A page of proposals.'))
export class ProposalConnection extends Connection(Proposal) {}

export const proposalGuard = guard('proposal', uuidId, (db, id) => db.proposal.findUnique({ where: { id } }));
