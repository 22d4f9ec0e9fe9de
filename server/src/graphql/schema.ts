import 'reflect-metadata';
import { buildSchemaSync, type PubSub } from 'type-graphql';
import { resolvers } from './resolvers.ts';
import { supervise } from './supervise.ts';

/** What `/graphql` serves. */
export const schema = supervise(
  buildSchemaSync({
    resolvers,
    // Demanded but never called: every subscription has its own `subscribe`, which listens to PostgreSQL.
    pubSub: {} as PubSub,
  }),
);
