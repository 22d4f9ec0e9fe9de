import { MaintenanceChangeResolver } from './change-resolver.ts';
import { MaintenanceResolver, ProjectMaintenanceResolver } from './read-resolver.ts';

export const resolvers = [
  ProjectMaintenanceResolver,
  MaintenanceResolver,
  MaintenanceChangeResolver,
] as const;
