import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { SUPERUSER } from '../../server/src/platform/cluster/server.ts';
import type { Belfry } from '../support/belfry.ts';
import { SHORT_LIVED } from '../support/head-start.ts';
import { freePort, type Process } from '../support/process.ts';
import type { Receivers } from './receivers.ts';

/** Few, so that a small audience is many times what a crash may repeat. */
export const SMTP_CONNECTIONS = 2;
export const SUITE = 'fault suite';
/** Only a run that is broken waits this long for anything. */
const PATIENCE_MS = 240_000;

/** Asks until the answer is truthy. An error counts as a no, since PostgreSQL or the API may be away. */
export async function until<Answer>(what: string, ask: () => Answer | Promise<Answer>, longestGapMs = 100) {
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown;
  for (let waitMs = 5; Date.now() < deadline; waitMs = Math.min(waitMs * 1.5, longestGapMs)) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
    await sleep(waitMs);
  }
  throw new Error(`Waited in vain until ${what}.`, { cause });
}

export interface Worker {
  process: Process;
  /** The tokens of its claims begin with this. */
  presence: string;
}

/** The installation that the faults strike. */
export class Stage {
  /** Not `belfry.sql`, which would start a stopped PostgreSQL again: the product must do that. */
  readonly pool: pg.Pool;
  api!: Process;
  page!: { process: Process; url: string };
  readonly workers: Worker[] = [];
  private readonly presences: string[] = [];

  constructor(
    readonly belfry: Belfry,
    readonly receivers: Receivers,
    /** A seeded choice, from 0 to just below `among`. */
    readonly choose: (among: number) => number,
  ) {
    const host = join(belfry.dataDir, 'postgres');
    // The suite asks often whether anything is pending, which must not read the whole ledger each time.
    const options = '-c enable_seqscan=off -c jit=off';
    this.pool = new pg.Pool({
      host,
      user: SUPERUSER,
      database: 'postgres',
      application_name: SUITE,
      options,
    });
    this.pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  }

  async rows(statement: string, values: unknown[] = []) {
    return (await until('PostgreSQL answers', () => this.pool.query(statement, values))).rows;
  }

  async has(statement: string, values: unknown[] = []) {
    return (await this.rows(`${statement} LIMIT 1`, values)).length > 0;
  }

  /** In an empty folder, the first three processes create and migrate the database at once. */
  async start() {
    const { belfry } = this;
    belfry.nodeFlags = SHORT_LIVED;
    Object.assign(belfry.env, {
      BELFRY_SMTP_URL: this.receivers.smtp.url,
      BELFRY_SMTP_CONNECTIONS: String(SMTP_CONNECTIONS),
      BELFRY_MAIL_FROM: 'status@example.com',
      BELFRY_ALLOW_PRIVATE_SUBSCRIBER_TARGETS: '127.0.0.0/8',
    });
    const port = String(await freePort());
    const [api, process] = await Promise.all([
      belfry.start({ role: 'api' }),
      belfry.start({ role: 'public', env: { BELFRY_PORT: port } }),
      this.startWorker(0),
    ]);
    this.api = api;
    this.page = { process, url: `http://127.0.0.1:${port}/status/shop` };
    await this.startWorker(1);
  }

  async startWorker(index: number) {
    const process = await this.belfry.start({ role: 'worker' });
    const newcomer = `SELECT presence::text FROM "Worker" WHERE presence::text <> ALL ($1)`;
    const { presence } = await until(
      'the new worker has a heartbeat',
      async () => (await this.rows(newcomer, [this.presences]))[0],
    );
    this.presences.push(presence);
    this.workers[index] = { process, presence };
  }

  isSending() {
    const unfinished = `SELECT FROM "Delivery" WHERE state = 'PENDING' UNION ALL SELECT FROM "Event" WHERE "plannedAt" IS NULL`;
    return this.has(unfinished);
  }

  drained() {
    return until('every delivery has ended', async () => !(await this.isSending()));
  }

  /** Moves the clock by the hour after which a provider's limits are forgotten. */
  async forgetLimits() {
    await this.rows(
      `UPDATE "RateLimit" SET "learntAt" = now() - interval '2 h' WHERE "learntAt" > now() - interval '1 h'`,
    );
  }

  workersAreWell() {
    const well = `SELECT FROM "Worker" WHERE presence::text = ANY ($1)
      HAVING count("lostAt") = 0 AND count(DISTINCT presence) FILTER (WHERE "seenAt" > now() - interval '10 s') = 2`;
    const presences = this.workers.map(({ presence }) => presence);
    return until('both workers have a heartbeat', () => this.has(well, [presences]));
  }

  hasTroubledLane() {
    return this.has(`SELECT FROM "Lane" WHERE "pausedAt" IS NOT NULL OR "failoverCause" IS NOT NULL`);
  }
}
