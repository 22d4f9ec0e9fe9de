import { ControlResolver } from './control-resolver.ts';
import {
  DeliveryResolver,
  LastDeliveryOfDestination,
  LastDeliveryOfSubscriber,
} from './delivery-resolver.ts';
import { EventResolver, EventsOfProject } from './event-resolver.ts';
import { HealthResolver, LaneResolver } from './health-resolver.ts';
import { HeldResolver } from './held-resolver.ts';
import { HistoryResolver } from './history-resolver.ts';
import { MailboxResolver } from './mailbox-resolver.ts';
import { WarningResolver } from './warning-resolver.ts';

export const resolvers = [
  ControlResolver,
  HealthResolver,
  LaneResolver,
  HeldResolver,
  HistoryResolver,
  DeliveryResolver,
  EventResolver,
  EventsOfProject,
  LastDeliveryOfDestination,
  LastDeliveryOfSubscriber,
  MailboxResolver,
  WarningResolver,
] as const;
