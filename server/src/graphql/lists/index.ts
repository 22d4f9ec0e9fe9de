import { DeliveriesOfSubscriber, HealthResolver } from './health-resolver.ts';
import { ImportResolver, SubscriberImportFields } from './import-resolver.ts';
import { SmsResolver } from './sms-resolver.ts';

export const resolvers = [
  DeliveriesOfSubscriber,
  HealthResolver,
  ImportResolver,
  SmsResolver,
  SubscriberImportFields,
] as const;
