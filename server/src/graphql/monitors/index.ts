import { MonitorChangeResolver } from './change-resolver.ts';
import { DeploymentResolver, IncidentDeploymentsResolver } from './deployment-resolver.ts';
import { MonitorCheckResolver, MonitorResolver, ProjectMonitorsResolver } from './read-resolver.ts';

export const resolvers = [
  ProjectMonitorsResolver,
  MonitorResolver,
  MonitorCheckResolver,
  MonitorChangeResolver,
  DeploymentResolver,
  IncidentDeploymentsResolver,
] as const;
