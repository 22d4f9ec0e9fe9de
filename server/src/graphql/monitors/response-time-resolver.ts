import { Arg, Ctx, Field, FieldResolver, Float, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { type Range, readSeries } from '../../monitoring/history/series.ts';
import type { Context } from '../context.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { Monitor } from './monitor.ts';

const ResponseTimeRange: Record<Range, Range> = { DAY: 'DAY', WEEK: 'WEEK', NINETY_DAYS: 'NINETY_DAYS' };

describeEnum(ResponseTimeRange, 'ResponseTimeRange', 'How far back response times go, and in what steps.', {
  DAY: '24 hours, in quarters of an hour.',
  WEEK: '7 days, in hours.',
  NINETY_DAYS: '90 days, in days of UTC.',
});

@ObjectType(doc("A monitor's results in a span of time."))
class ResponseTimeSpan {
  @Field(() => Date, doc('When it begins.'))
  at!: Date;

  @Field(() => Int, doc('How many results there were.'))
  results!: number;

  @Field(() => Int, doc('How many of them were failures.'))
  failures!: number;

  @Field(() => Float, optional('The mean response time in milliseconds. Null if no result had one.'))
  meanMs!: number | null;

  @Field(() => Float, optional('The longest response time in milliseconds.'))
  slowestMs!: number | null;
}

@ObjectType(doc("A monitor's response times."))
class ResponseTimes {
  @Field(() => ResponseTimeSpan, doc('The whole range.'))
  total!: ResponseTimeSpan;

  @Field(() => [ResponseTimeSpan], doc('Every step, oldest first. The last is still under way.'))
  steps!: ResponseTimeSpan[];
}

@Resolver(() => Monitor)
export class ResponseTimeResolver {
  @FieldResolver(() => ResponseTimes, doc('How quickly its checks were answered.'))
  responseTimes(
    @Root() { id }: Monitor,
    @Arg('range', () => ResponseTimeRange, doc('How far back to look.')) range: Range,
    @Ctx() { services }: Context,
  ): Promise<ResponseTimes> {
    return readSeries(services.db, id, range, services.clock.now());
  }
}
