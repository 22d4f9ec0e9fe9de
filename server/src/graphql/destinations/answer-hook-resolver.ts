import { Ctx, Field, FieldResolver, ObjectType, Resolver, Root } from 'type-graphql';
import { answerHookOf } from '../../audience/answers/pager.ts';
import type { Destination as Row } from '../../generated/prisma/client.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Destination } from './destination.ts';

@ObjectType(doc("Where PagerDuty's webhook sends acknowledgements and resolutions."))
class AnswerHook {
  @Field(() => String, doc('The URL to give PagerDuty. Only signed requests count, so it is no secret.'))
  url!: string;

  @Field(
    () => Boolean,
    doc('Whether the destination has its `webhookSecret`. Without it, every request is refused.'),
  )
  hasSecret!: boolean;

  @Field(() => Date, optional('When the last request with the right signature came, a test event included.'))
  answeredAt!: Date | null;
}

@Resolver(() => Destination)
export class AnswerHookResolver {
  @FieldResolver(() => AnswerHook, optional('Null unless it is a PagerDuty destination.'))
  answerHook(@Root() destination: Row, @Ctx() { services }: Context): AnswerHook | null {
    return answerHookOf(services, destination);
  }
}
