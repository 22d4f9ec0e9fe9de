import { ProjectResolver } from './project-resolver.ts';

export const resolvers = [ProjectResolver] as const;
