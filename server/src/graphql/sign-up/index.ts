import { SignUpResolver } from './sign-up-resolver.ts';

export const resolvers = [SignUpResolver] as const;
