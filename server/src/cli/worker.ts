import { destinationJobs } from '../audience/destinations/pagers.ts';
import { inboxJobs } from '../audience/digests/jobs.ts';
import { routeJobs } from '../audience/routes/fall-back.ts';
import { subscriberJobs } from '../audience/subscribers/jobs.ts';
import { listHealthJobs } from '../lists/health/jobs.ts';
import { importJobs } from '../lists/import/jobs.ts';
import { alertJobs } from '../monitoring/alerts/jobs.ts';
import { monitorJobs } from '../monitoring/monitors/jobs.ts';
import { startJobRunner } from '../platform/job-runner.ts';
import type { Job } from '../platform/jobs.ts';
import { repeat } from '../platform/repeat.ts';
import type { Services } from '../platform/services.ts';
import { startDispatcher } from '../sending/dispatcher.ts';
import { deliveryJobs } from '../sending/jobs.ts';
import { resumePlanning } from '../sending/plan.ts';
import { statisticsJobs } from '../statistics/jobs.ts';
import { statusJobs } from '../status/jobs.ts';
import { maintenanceJobs } from '../status/maintenance/timers.ts';
import { reportJobs } from '../status/reports/schedule.ts';

const jobs: Job[] = [
  // What happens
  ...statusJobs,
  ...maintenanceJobs,
  ...monitorJobs,
  ...alertJobs,
  ...reportJobs,
  // Who is told
  ...subscriberJobs,
  ...importJobs,
  ...listHealthJobs,
  ...inboxJobs,
  ...destinationJobs,
  ...routeJobs,
  // Sending, and what came of it
  ...deliveryJobs,
  ...statisticsJobs,
];

/** The `worker` role: jobs plan events and run timers, and the dispatcher sends what they planned. */
export async function startWorker(services: Services): Promise<{ stop(): Promise<void> }> {
  const runner = await startJobRunner(services, jobs);
  const parts = [
    runner,
    repeat('planning_sweep', services.log, 10_000, () => resumePlanning(services)),
    startDispatcher(services, runner.place),
  ];
  return {
    async stop(): Promise<void> {
      await Promise.all(parts.map((part) => part.stop()));
    },
  };
}
