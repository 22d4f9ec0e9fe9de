import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LEASE_MS } from '../../server/src/delivery/ledger/claim.ts';
import { type Belfry, expect } from '../support/belfry.ts';
import type { Process } from '../support/process.ts';
import type { Receivers } from './receivers.ts';

export const AUDIENCE = { email: 400, subscriberWebhook: 150, push: 150 };
export const SMTP_CONNECTIONS = 10;
/** Promise 3: what may be repeated for each connection whose answers were lost. */
const PER_CONNECTION = 5;

export interface Stage {
  belfry: Belfry;
  receivers: Receivers;
  processes: { api: Process; workers: Process[] };
  /** Picks one of the two workers. */
  choose(): number;
}

/** The repeats that a fault may cause, by mail and over HTTP. */
export interface Allowance {
  mail: number;
  http: number;
}

const none: Allowance = { mail: 0, http: 0 };

/** A worker has at most one connection for each HTTP recipient, since only one message of a thread is ever on its way. */
function lostAnswersOf(workers: number): Allowance {
  return {
    mail: workers * SMTP_CONNECTIONS * PER_CONNECTION,
    http: AUDIENCE.subscriberWebhook + AUDIENCE.push,
  };
}

async function replaceWorker({ belfry, processes, choose }: Stage, end: 'kill' | 'terminate') {
  const index = choose();
  const worker = processes.workers[index];
  worker.signal(end === 'kill' ? 'SIGKILL' : 'SIGTERM');
  await worker.ended;
  processes.workers[index] = await belfry.start({ role: 'worker' });
}

const times = <Item>(count: number, item: Item) => Array<Item>(count).fill(item);

/** Each strikes during a fan-out, undoes what only an operator could, and says how many repeats it allows. */
export const faults = {
  async 'a worker is killed'(stage: Stage) {
    await replaceWorker(stage, 'kill');
    return lostAnswersOf(1);
  },

  async 'a worker gets SIGTERM'(stage: Stage) {
    await replaceWorker(stage, 'terminate');
    return none;
  },

  async 'the API is killed'({ belfry, processes }: Stage) {
    await processes.api.kill();
    processes.api = await belfry.start({ role: 'api' });
    return none;
  },

  async 'a worker is frozen past its lease'({ processes, choose }: Stage) {
    const worker = processes.workers[choose()];
    worker.signal('SIGSTOP');
    await sleep(LEASE_MS + 3000);
    worker.signal('SIGCONT');
    return lostAnswersOf(1);
  },

  async 'PostgreSQL stops in immediate mode'({ belfry }: Stage) {
    const pid = () => parseInt(readFileSync(join(belfry.dataDir, 'postgres/postmaster.pid'), 'utf8'));
    const before = pid();
    process.kill(before, 'SIGQUIT');
    // The processes that use a private cluster start it again themselves.
    await expect(() => expect(pid()).not.toBe(before)).toPass();
    await expect(() => belfry.graphql('{ workers { id } }')).toPass();
    return lostAnswersOf(2);
  },

  async 'database connections are cut'({ belfry }: Stage) {
    await belfry.sql(`
      SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE backend_type = 'client backend' AND query NOT LIKE '%advisory_lock_shared%' AND pid <> pg_backend_pid()`);
    return lostAnswersOf(2);
  },

  async 'connections to the receivers are cut'({ receivers: { smtp, http } }: Stage) {
    smtp.dropConnections();
    await http.close();
    await http.comeBack();
    return { ...lostAnswersOf(2), mail: 2 * SMTP_CONNECTIONS };
  },

  async 'SMTP is down for a while'({ receivers: { smtp } }: Stage) {
    await smtp.stop();
    await sleep(3000);
    await smtp.start();
    return { ...none, mail: 2 * SMTP_CONNECTIONS };
  },

  async 'SMTP stalls, throttles and hangs up after DATA'({ receivers: { trouble } }: Stage) {
    trouble.smtp.push(...times(10, '451 4.7.0 Slow down'), ...times(5, 'hang up'), ...times(20, sleep(3000)));
    return { ...none, mail: 5 };
  },

  async 'receivers drip their reply and never end it'({ receivers: { trouble } }: Stage) {
    trouble.http.push(...times(10, { status: 201, drip: true }));
    return none;
  },

  async 'every planning job runs again, twice at once'({ belfry }: Stage) {
    await belfry.sql(`
      SELECT graphile_worker.add_job(task, json_build_object('threadId', "threadId"))
      FROM (SELECT DISTINCT "threadId" FROM "Event") threads, unnest('{planTeam,planTeam,planCrowd,planCrowd}'::text[]) task`);
    return none;
  },
} satisfies Record<string, (stage: Stage) => Promise<Allowance>>;

export type Fault = keyof typeof faults;
