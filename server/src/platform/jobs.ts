import type { Transaction } from './database.ts';
import type { Services } from './services.ts';

type NoPayload = Record<string, never>;

/**
 * The jobs that can be queued, and what each is given. Jobs wait in the database through an upgrade, so a released
 * name or payload must keep working. `cli/jobs.ts` says what runs them.
 */
interface Payloads {
  planTeam: { threadId: string };
  planCrowd: { threadId: string };
  applySending: { eventId: string };
  advanceMaintenance: NoPayload;
  tellApprovalNews: NoPayload;
  releaseDueIncidents: NoPayload;
  fireWaitingRoutes: NoPayload;
  remindOfUpdates: NoPayload;
  notePromisesRunOut: NoPayload;
  tellSettledComponents: NoPayload;
  releaseHeldAlerts: { projectId?: string };
  startDueChecks: NoPayload;
  sendDueBatches: NoPayload;
  reopenBatches: { eventId: string };
  sendDueBundles: NoPayload;
  answerForm: { sealed: string };
  mailSignInLink: { sealed: string };
  forgetSparedAddresses: { ids: number[] };
  recordUndeliveredSms: {
    recipientId: number;
    reference: string;
    detail: string;
    isGone: boolean;
    /** The account is at fault, and not the number. */
    isSetup?: boolean;
    /** The trouble may pass, so it is tried again. */
    mayPass?: boolean;
    waits: number;
  };
  passOverImport: { id: string; pass: number };
  importFromStatuspage: { id: string };
  forgetEngagement: NoPayload;
  removeInactive: { projectId: string };
  eraseDeletedProjects: NoPayload;
}

type JobName = keyof Payloads;
export type PayloadOf<Name extends JobName> = Payloads[Name];

/** Work for graphile-worker. A job may run twice, even at once, so each must be repeatable. */
export interface Job<Payload = never> {
  /** A long job should end early when the worker is `stopping`. */
  run: (services: Services, payload: Payload, stopping: AbortSignal) => Promise<unknown>;
  /** Also runs it on this cron schedule, in UTC, without a payload. */
  cron?: string;
}

export type QueuedJobs = { [Name in JobName]: Job<Payloads[Name]> };

/** A job that only its schedule starts. */
export type Timer = Required<Job<NoPayload>>;

/** Lower runs first, so that no queue of other work delays a page. */
const priorities: Partial<Record<JobName, number>> = {
  planTeam: -2,
  fireWaitingRoutes: -2,
  startDueChecks: -2,
  planCrowd: -1,
};

/** Adds a job inside the caller's transaction. One with the `key` of a job still waiting replaces it. */
export async function enqueue<Name extends JobName>(
  tx: Transaction,
  name: Name,
  payload: Payloads[Name],
  options: { runAt?: Date; key?: string } = {},
): Promise<void> {
  await tx.$executeRaw`
    SELECT graphile_worker.add_job(
      ${name}, ${JSON.stringify(payload)}::json, priority => ${priorities[name] ?? 0}::int,
      run_at => ${options.runAt ?? null}::timestamptz, job_key => ${options.key ?? null}::text)`;
}
