import type { Job } from '../platform/jobs.ts';
import { foldDailyCounts } from './daily-counts.ts';
import { forgetEngagement } from './engagement.ts';
import { removeInactive } from './inactive.ts';

export const statisticsJobs: Job[] = [
  { name: 'foldDailyCounts', run: foldDailyCounts, cron: '52 * * * *' },
  { name: 'forgetEngagement', run: forgetEngagement, cron: '22 * * * *' },
  { name: 'removeInactive', run: removeInactive },
];
