import type { Job } from '../../platform/jobs.ts';
import { releaseHeldAlerts } from '../alarms/alarm.ts';
import { flagStaleAlerts, pruneAlertGroups } from './stale.ts';

export const alertJobs: Job[] = [
  { name: 'releaseHeldAlerts', run: releaseHeldAlerts, cron: '* * * * *' },
  { name: 'flagStaleAlerts', run: flagStaleAlerts, cron: '* * * * *' },
  { name: 'pruneAlertGroups', run: pruneAlertGroups, cron: '23 3 * * *' },
];
