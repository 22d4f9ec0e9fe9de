import type { Job } from '../../platform/jobs.ts';
import { passOverImport } from './pass.ts';
import { PASS_JOB, purgeImports } from './uploads.ts';

export const importJobs: Job[] = [
  { name: PASS_JOB, run: passOverImport },
  { name: 'purgeImports', run: purgeImports, cron: '23 * * * *' },
];
