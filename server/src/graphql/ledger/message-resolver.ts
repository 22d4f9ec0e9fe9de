import { Arg, Ctx, Field, FieldResolver, ID, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { Delivery as DeliveryRow, Event as EventRow } from '../../generated/prisma/client.ts';
import { asSent, messagesOf } from '../../sending/as-sent.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { loadOne } from '../loaders.ts';
import { Delivery, deliveryGuard } from './delivery.ts';
import { Event } from './event.ts';

@ObjectType(doc('A labelled part of a chat message.'))
class SentMessagePart {
  @Field(() => String, doc('Such as "Severity".'))
  label!: string;

  @Field(() => String, doc('Plain text.'))
  value!: string;
}

@ObjectType(doc("A message in the words that it was sent in, without its reader's name and personal links."))
class SentMessage {
  @Field(() => ID, doc('Deliveries with the same words share it.'))
  id!: number;

  @Field(() => String, doc('`mail`, `sms`, `push`, or `chat`, which also serves webhooks and pagers.'))
  medium!: string;

  @Field(() => String, doc('Whom it was worded for: `subscriber`, `member`, `list` or `personal`.'))
  readers!: string;

  @Field(() => String, doc("Its readers' language."))
  language!: string;

  @Field(() => String, doc('The zone of the times in it.'))
  timeZone!: string;

  @Field(() => String, doc('Its subject or heading.'))
  title!: string;

  @Field(() => String, doc('Plain text.'))
  text!: string;

  @Field(() => String, optional("A mail's HTML."))
  html!: string | null;

  @Field(() => [SentMessagePart], doc('Short values that a chat card shows side by side.'))
  facts!: SentMessagePart[];

  @Field(() => [SentMessagePart], doc("A chat card's longer values."))
  sections!: SentMessagePart[];

  @Field(() => [String], doc("The names of a mail's attachments."))
  attachments!: string[];
}

@ObjectType(doc('One wording of an event, and how many got it.'))
class MessageTotal {
  @Field(() => SentMessage, doc('The words.'))
  message!: SentMessage;

  @Field(
    () => Int,
    optional('How often it was sent or captured. Null if an earlier version did not record that.'),
  )
  sent!: number | null;
}

const loadRendering = loadOne(
  ({ db }, ids: number[]) => db.rendering.findMany({ where: { id: { in: ids } } }),
  (rendering) => rendering.id,
);

@Resolver(() => Delivery)
export class MessageOfDelivery {
  @Query(() => Delivery, optional('A delivery, if you may see it.'))
  delivery(
    @Arg('id', () => ID, doc('Its id.')) id: string,
    @Ctx() context: Context,
  ): Promise<DeliveryRow | null> {
    return deliveryGuard.find(context, id, 'VIEWER');
  }

  @FieldResolver(
    () => SentMessage,
    optional(
      'What its latest try said. Null before the first, and if an earlier version did not record that.',
    ),
  )
  async message(@Root() delivery: DeliveryRow, @Ctx() context: Context): Promise<SentMessage | null> {
    const rendering = await loadRendering(context, delivery.renderingId);
    return rendering && asSent(rendering);
  }
}

@Resolver(() => Event)
export class MessagesOfEvent {
  @FieldResolver(
    () => [MessageTotal],
    doc('Each wording that was made of it, oldest first. They outlive its deliveries.'),
  )
  messages(@Root() event: EventRow, @Ctx() { services }: Context): Promise<MessageTotal[]> {
    return messagesOf(services, event);
  }
}
