import { ApiKeyResolver } from './api-key-resolver.ts';
import { SessionResolver } from './session-resolver.ts';

export const resolvers = [SessionResolver, ApiKeyResolver] as const;
