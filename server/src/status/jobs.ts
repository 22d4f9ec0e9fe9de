import type { Job } from '../platform/jobs.ts';
import { tellSettledComponents } from './component-publishing.ts';
import { releaseDueIncidents } from './incidents/release.ts';

export const statusJobs: Job[] = [
  { name: 'releaseDueIncidents', run: releaseDueIncidents, cron: '* * * * *' },
  { name: 'tellSettledComponents', run: tellSettledComponents, cron: '* * * * *' },
];
