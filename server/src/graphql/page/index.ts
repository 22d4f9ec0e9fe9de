import { HostedPageResolver } from './hosted-page-resolver.ts';

export const resolvers = [HostedPageResolver] as const;
