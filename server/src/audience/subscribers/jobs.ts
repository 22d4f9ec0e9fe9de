import type { Job } from '../../platform/jobs.ts';
import { forgetSparedAddresses } from './leave.ts';
import { purgeSignUps } from './purge.ts';
import { answerForm } from './requests.ts';
import { forgetOldCounts } from './throttles.ts';
import { checkWebhookHealth } from './webhook/health.ts';

export const subscriberJobs: Job[] = [
  { name: 'answerForm', run: answerForm },
  { name: 'forgetSparedAddresses', run: forgetSparedAddresses },
  { name: 'purgeSignUps', run: purgeSignUps, cron: '10 3 * * *' },
  { name: 'forgetOldCounts', run: forgetOldCounts, cron: '15 3 * * *' },
  { name: 'checkWebhookHealth', run: checkWebhookHealth, cron: '20 3 * * *' },
];
