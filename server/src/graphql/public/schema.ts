import 'reflect-metadata';
import { buildSchemaSync } from 'type-graphql';
import { PageResolver } from './page-resolver.ts';
import { BrowserResolver } from './push-resolver.ts';
import { SmsSignUpResolver } from './sms-resolver.ts';
import { SubscribeResolver } from './subscribe-resolver.ts';

/** What `/public/graphql` serves to anyone. No type of it leads back to itself, so an answer has a bounded size. */
export const publicSchema = buildSchemaSync({
  resolvers: [PageResolver, BrowserResolver, SubscribeResolver, SmsSignUpResolver],
});
