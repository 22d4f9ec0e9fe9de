import type { Job } from '../../platform/jobs.ts';
import { sendDueBatches } from '../inbox/batches.ts';
import { pruneNotifications } from '../inbox/inbox.ts';
import { sendDueBundles } from './floods.ts';
import { sendDueDigests } from './send.ts';

export const inboxJobs: Job[] = [
  { name: 'sendDueBatches', run: sendDueBatches, cron: '* * * * *' },
  { name: 'sendDueBundles', run: sendDueBundles, cron: '* * * * *' },
  { name: 'sendDueDigests', run: sendDueDigests, cron: '*/5 * * * *' },
  { name: 'pruneNotifications', run: pruneNotifications, cron: '23 * * * *' },
];
