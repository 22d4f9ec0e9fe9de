import { AudiencePreviewResolver } from './preview-resolver.ts';
import { WhyResolver } from './why-resolver.ts';

export const resolvers = [AudiencePreviewResolver, WhyResolver] as const;
