import { ChannelResolver } from './channel-resolver.ts';
import { DestinationFields, DestinationResolver } from './destination-resolver.ts';
import { MailResolver } from './mail-resolver.ts';
import { DestinationRoutes, RouteFields, RouteResolver } from './route-resolver.ts';
import { SampleResolver } from './sample-resolver.ts';
import { SubscriberFields } from './subscriber-fields.ts';
import { SubscriberResolver } from './subscriber-resolver.ts';

export const resolvers = [
  ChannelResolver,
  DestinationFields,
  DestinationResolver,
  DestinationRoutes,
  MailResolver,
  RouteFields,
  RouteResolver,
  SampleResolver,
  SubscriberFields,
  SubscriberResolver,
] as const;
