import { ReportChangeResolver } from './change-resolver.ts';
import { ProjectReportsResolver, ReportFiguresResolver, ReportResolver } from './read-resolver.ts';
import { UptimeResolver } from './uptime-resolver.ts';

export const resolvers = [
  ProjectReportsResolver,
  ReportResolver,
  ReportFiguresResolver,
  ReportChangeResolver,
  UptimeResolver,
] as const;
