import { SubscribeResolver } from './subscribe-resolver.ts';

export const resolvers = [SubscribeResolver] as const;
