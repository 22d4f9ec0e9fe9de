import { Field, Int, ObjectType } from 'type-graphql';
import { doc, optional } from '../describe.ts';
import { Payload } from '../payload.ts';

@ObjectType(doc("The answer to a visitor's request."))
export class RequestPayload extends Payload {
  @Field(() => Boolean, doc('Whether the request was taken. If not, `userErrors` says why.'))
  ok: boolean = false;

  @Field(
    () => Int,
    optional(
      'After a mail whose link is unused, how long an address may have to wait for the next. It is the same for everyone.',
    ),
  )
  addressWaitMinutes?: number;

  @Field(
    () => Int,
    optional('How long a client that has asked too often gets no mail sent. It is the same for everyone.'),
  )
  networkWaitMinutes?: number;
}
