import { DeliveriesOfSubscriber, ListHealthResolver } from './health-resolver.ts';
import { ImportResolver, SubscriberImportFields } from './import-resolver.ts';
import { SmsResolver } from './sms-resolver.ts';

export const resolvers = [
  DeliveriesOfSubscriber,
  ListHealthResolver,
  ImportResolver,
  SmsResolver,
  SubscriberImportFields,
] as const;
