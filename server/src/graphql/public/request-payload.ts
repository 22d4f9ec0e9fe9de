import { Field, ObjectType } from 'type-graphql';
import { doc } from '../describe.ts';
import { Payload } from '../payload.ts';

@ObjectType(doc("The answer to a visitor's request."))
export class RequestPayload extends Payload {
  @Field(() => Boolean, doc('Whether the request was taken. If not, `userErrors` says why.'))
  ok: boolean = false;
}
