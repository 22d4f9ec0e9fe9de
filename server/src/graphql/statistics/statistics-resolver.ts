import { Arg, Ctx, Field, FieldResolver, Float, Int, ObjectType, Resolver, Root } from 'type-graphql';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import { statisticsOf } from '../../statistics/figures.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Project } from '../projects/project.ts';

@ObjectType(doc('What came of messages. Each counts on the day of its event.'))
class Outcomes {
  @Field(() => Int, doc('Accepted by the provider or receiver.'))
  sent!: number;

  @Field(() => Int, doc('Given up, and not resent.'))
  failed!: number;

  @Field(() => Float, optional('`sent` out of `sent` and `failed`, from 0 to 1. Null if there are none.'))
  deliveryRate!: number | null;
}

@ObjectType(doc("What came of one channel's messages."))
class ChannelOutcomes extends Outcomes {
  @Field(() => String, doc('`email`, or the `kind` of a channel.'))
  channel!: string;
}

@ObjectType(doc('What happened in one day, or in several. Days are in UTC.'))
class ActivityFigures extends Outcomes {
  @Field(() => String, doc('The day, or the first of them, such as `2026-01-31`.'))
  day!: string;

  @Field(() => Int, doc('Messages kept in the Mailbox. They count as neither sent nor failed.'))
  captured!: number;

  @Field(() => [ChannelOutcomes], doc('Each channel on which anything was sent or has failed.'))
  channels!: ChannelOutcomes[];

  @Field(() => Int, doc('Subscribers who were confirmed and not suppressed, at the end.'))
  subscribers!: number;

  @Field(() => Int, doc('Subscribers who were added, confirmed or reactivated.'))
  gained!: number;

  @Field(() => Int, doc('Subscribers who unsubscribed, or were suppressed or removed.'))
  lost!: number;

  @Field(() => Int, doc('Those of `lost` who unsubscribed or replied STOP.'))
  unsubscribed!: number;

  @Field(
    () => Float,
    optional('`unsubscribed` out of those subscribed at the start or `gained`, from 0 to 1.'),
  )
  unsubscribeRate!: number | null;

  @Field(() => Int, doc('Mails that were sent with tracking.'))
  tracked!: number;

  @Field(() => Float, optional('The share of `tracked` that was opened or clicked in, from 0 to 1.'))
  openRate!: number | null;

  @Field(() => Float, optional('The share of `tracked` that was clicked in, from 0 to 1.'))
  clickRate!: number | null;

  @Field(() => Int, doc('Incidents whose opening was sent to anybody.'))
  incidents!: number;

  @Field(() => Float, optional('The median time from opening one of them to its first recipient.'))
  secondsToFirst!: number | null;

  @Field(() => Float, optional('The median time to its last recipient so far, holds and retries included.'))
  secondsToLast!: number | null;
}

@ObjectType(doc("A project's recent days."))
class Statistics {
  @Field(() => ActivityFigures, doc('All the days together.'))
  total!: ActivityFigures;

  @Field(() => [ActivityFigures], doc('Each day, oldest first and today last.'))
  days!: ActivityFigures[];
}

@Resolver(() => Project)
export class StatisticsResolver {
  @FieldResolver(() => Statistics, {
    ...doc('Whether messages arrive, and how its audience changes.'),
    complexity: 500,
  })
  statistics(
    @Root() project: ProjectRow,
    @Arg('days', () => Int, { ...doc('7, 30 or 90.'), defaultValue: 30 }) days: number,
    @Ctx() { services }: Context,
  ): Promise<Statistics> {
    return statisticsOf(services, project.id, days);
  }
}
