import { CustomEventResolver } from './custom-event-resolver.ts';

export const resolvers = [CustomEventResolver] as const;
