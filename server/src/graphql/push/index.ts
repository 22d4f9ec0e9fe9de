import { PushResolver } from './push-resolver.ts';

export const resolvers = [PushResolver] as const;
