import { Field, ObjectType } from 'type-graphql';
import { optional } from './describe.ts';
import { Payload } from './payload.ts';
import { Proposal } from './proposals/proposal.ts';

/** The base of the payload of every mutation that can be proposed. */
@ObjectType()
export abstract class ProposablePayload extends Payload {
  @Field(
    () => Proposal,
    optional(
      'For a key that only proposes: the change waits here for a responder, and the other fields are empty.',
    ),
  )
  proposal?: Proposal;
}
