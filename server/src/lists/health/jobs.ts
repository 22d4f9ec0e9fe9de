import { recordUndelivered, UNDELIVERED_JOB } from '../../audience/subscribers/sms/callbacks.ts';
import { foldSubscriberCounts } from '../../audience/subscribers/search.ts';
import type { Job } from '../../platform/jobs.ts';
import { suppressRepeatedFailures } from '../../audience/subscribers/sms/repeated-failures.ts';

export const listHealthJobs: Job[] = [
  { name: UNDELIVERED_JOB, run: recordUndelivered },
  { name: 'suppressRepeatedFailures', run: suppressRepeatedFailures, cron: '17 3 * * *' },
  { name: 'foldSubscriberCounts', run: foldSubscriberCounts, cron: '41 * * * *' },
];
