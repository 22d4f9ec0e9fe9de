import { applySending } from '../ledger/control.ts';
import { foldCounts, pruneHistory } from '../ledger/prune.ts';
import type { Job } from '../platform/jobs.ts';
import { planCrowd, planTeam } from './plan.ts';

export const deliveryJobs: Job[] = [
  { name: 'planTeam', run: planTeam },
  { name: 'planCrowd', run: planCrowd },
  { name: 'applySending', run: applySending },
  { name: 'pruneHistory', run: pruneHistory, cron: '17 * * * *' },
  { name: 'foldCounts', run: foldCounts, cron: '47 * * * *' },
];
