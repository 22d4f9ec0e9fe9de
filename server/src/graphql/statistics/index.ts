import { StatisticsResolver } from './statistics-resolver.ts';
import { InactiveSubscriberResolver, TrackingResolver } from './tracking-resolver.ts';

export const resolvers = [InactiveSubscriberResolver, StatisticsResolver, TrackingResolver] as const;
