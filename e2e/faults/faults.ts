import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { LEASE_MS } from '../../server/src/ledger/claim-sql.ts';
import { type Belfry, expect } from '../support/belfry.ts';
import type { Process } from '../support/process.ts';
import type { Channel, Receivers } from './receivers.ts';

/** Mail and webhooks are several times what a crash may repeat, so that repeating a fan-out would show. */
export const AUDIENCE = { email: 400, subscriberWebhook: 1000, push: 150 };
const CONNECTIONS = { email: 10, subscriberWebhook: 64, push: 64 };
/** Promise 3: what may be repeated for each connection whose answers were lost. */
const PER_CONNECTION = 5;

export interface Stage {
  belfry: Belfry;
  pool: pg.Pool;
  receivers: Receivers;
  processes: { api: Process; workers: Process[] };
  /** A seeded choice, from 0 to just below `among`. */
  choose(among: number): number;
  /** Posts the story's next update, trying again under the same idempotency key until it is accepted. */
  publish(): Promise<void>;
}

/** The repeats that a fault may cause, for each connection that a worker keeps to a channel. */
export type Allowance = Partial<Record<Channel, number>>;

export function repeatsAllowed(allowance: Allowance, channel: Channel) {
  return (allowance[channel] ?? 0) * CONNECTIONS[channel];
}

const none: Allowance = {};
const onEveryChannel = (repeats: number): Allowance => ({
  email: repeats,
  subscriberWebhook: repeats,
  push: repeats,
});
const lostAnswersOf = (workers: number) => onEveryChannel(workers * PER_CONNECTION);

async function replaceWorker({ belfry, processes, choose }: Stage, end: 'kill' | 'terminate') {
  const index = choose(2);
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

  async 'the API is killed'({ belfry, processes, choose, publish }: Stage) {
    const publishing = publish();
    await sleep(choose(60));
    await processes.api.kill();
    processes.api = await belfry.start({ role: 'api' });
    await publishing;
    return none;
  },

  async 'a worker is frozen past its lease'({ processes, choose }: Stage) {
    const worker = processes.workers[choose(2)];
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

  async 'database connections are cut'({ pool }: Stage) {
    await pool.query(`
      SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE backend_type = 'client backend' AND query NOT LIKE '%advisory_lock_shared%' AND pid <> pg_backend_pid()`);
    return lostAnswersOf(2);
  },

  async 'connections to the receivers are cut'({ receivers: { smtp, http } }: Stage) {
    smtp.dropConnections();
    await http.close();
    await http.comeBack();
    return onEveryChannel(2);
  },

  async 'SMTP is down for a while'({ receivers: { smtp } }: Stage) {
    await smtp.stop();
    await sleep(3000);
    await smtp.start();
    return { email: 2 };
  },

  async 'SMTP stalls, throttles and hangs up after DATA'({ receivers: { trouble }, publish }: Stage) {
    trouble.smtp.push(...times(10, '451 4.7.0 Slow down'), ...times(5, 'hang up'), ...times(20, sleep(3000)));
    await publish();
    // If the next fault paused the lane, its probes would meet what is left one by one.
    await expect.poll(() => trouble.smtp.length, { timeout: 90_000 }).toBe(0);
    return none;
  },

  async 'receivers drip their reply and never end it'({ receivers: { trouble } }: Stage) {
    trouble.http.push(...times(10, { status: 201, drip: true }));
    return none;
  },

  async 'a planning job runs twice at once'({ pool, publish }: Stage) {
    const lock = await pool.connect();
    // The lock holds the first job in the middle of its page until its twin is running too.
    await lock.query('BEGIN; LOCK TABLE "Delivery" IN SHARE MODE');
    await publish();
    const running = async () =>
      (
        await pool.query(
          `SELECT FROM graphile_worker.jobs WHERE task_identifier = 'planCrowd' AND locked_at IS NOT NULL`,
        )
      ).rowCount;
    await expect.poll(running).toBeGreaterThanOrEqual(1);
    await pool.query(`
      SELECT graphile_worker.add_job(task, json_build_object('threadId', "threadId"))
      FROM (SELECT DISTINCT "threadId" FROM "Event") threads, unnest('{planCrowd,planCrowd,planTeam}'::text[]) task`);
    await expect.poll(running).toBeGreaterThanOrEqual(2);
    await lock.query('COMMIT');
    lock.release();
    return none;
  },
} satisfies Record<string, (stage: Stage) => Promise<Allowance>>;

export type Fault = keyof typeof faults;
