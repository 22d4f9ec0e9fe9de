import { ComponentResolver } from './component-resolver.ts';
import { DraftResolver } from './draft-resolver.ts';
import { GroupResolver } from './group-resolver.ts';
import { IncidentMutations } from './incident-mutations.ts';
import { IncidentResolver, IncidentUpdateResolver } from './incident-resolver.ts';
import { ProjectStatusResolver } from './project-status-resolver.ts';

export const resolvers = [
  ProjectStatusResolver,
  ComponentResolver,
  GroupResolver,
  IncidentResolver,
  IncidentUpdateResolver,
  IncidentMutations,
  DraftResolver,
] as const;
