import type { Job } from '../../platform/jobs.ts';
import { pruneDeployments } from '../../status/deployments.ts';
import { endExpiredOverrides } from '../alarms/overrides.ts';
import { pruneChecks, recountWindows } from './sweeps.ts';

export const monitorJobs: Job[] = [
  { name: 'recountWindows', run: recountWindows, cron: '* * * * *' },
  { name: 'endExpiredOverrides', run: endExpiredOverrides, cron: '* * * * *' },
  { name: 'pruneChecks', run: pruneChecks, cron: '41 * * * *' },
  { name: 'pruneDeployments', run: pruneDeployments, cron: '29 3 * * *' },
];
