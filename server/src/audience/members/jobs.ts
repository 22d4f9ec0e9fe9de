import type { Job } from '../../platform/jobs.ts';
import { sendDueDigests } from '../digests/send.ts';
import { sendDueBundles } from '../floods/send.ts';
import { sendDueBatches } from './batches.ts';
import { pruneNotifications } from './inbox.ts';

export const inboxJobs: Job[] = [
  { name: 'sendDueBatches', run: sendDueBatches, cron: '* * * * *' },
  { name: 'sendDueBundles', run: sendDueBundles, cron: '* * * * *' },
  { name: 'sendDueDigests', run: sendDueDigests, cron: '*/5 * * * *' },
  { name: 'pruneNotifications', run: pruneNotifications, cron: '23 * * * *' },
];
