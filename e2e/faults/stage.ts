import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { SUPERUSER } from '../../server/src/platform/cluster/server.ts';
import { addAudience, createProject } from '../support/audience.ts';
import type { Belfry } from '../support/belfry.ts';
import { freePort, type Process } from '../support/process.ts';
import { mutate } from '../widget/site.ts';
import { type Receivers, twilioAccount } from './receivers.ts';
import { CUSTOMER, RESTRICTED } from './words.ts';

/** Few, so that a small audience is many times what a crash may repeat. */
export const SMTP_CONNECTIONS = 2;
export const SUITE = 'fault suite';
/** Only a run that is broken waits this long for anything. */
const PATIENCE_MS = 240_000;

/** Asks until the answer is truthy. An error counts as a no, since PostgreSQL or the API may be away. */
export async function until<Answer>(what: string, ask: () => Answer | Promise<Answer>) {
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown;
  for (let waitMs = 2; Date.now() < deadline; waitMs = Math.min(waitMs * 1.3, 200)) {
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
  shopId!: string;
  readonly workers: Worker[] = [];
  private readonly presences: string[] = [];

  constructor(
    readonly belfry: Belfry,
    readonly receivers: Receivers,
    /** A seeded choice, from 0 to just below `among`. */
    readonly choose: (among: number) => number,
  ) {
    const host = join(belfry.dataDir, 'postgres');
    this.pool = new pg.Pool({ host, user: SUPERUSER, database: 'postgres', application_name: SUITE });
    this.pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  }

  async rows(statement: string, values: unknown[] = []) {
    return (await until('PostgreSQL answers', () => this.pool.query(statement, values))).rows;
  }

  async has(statement: string, values: unknown[] = []) {
    return (await this.rows(`${statement} LIMIT 1`, values)).length > 0;
  }

  /** The first three processes find an empty folder, and create and migrate the database at once. */
  async start() {
    const { belfry } = this;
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

  /** `shop` has every channel and a restricted component. `depot` mails through Resend, with SMTP as its second. */
  async addProjects(webhooks: number) {
    const { belfry } = this;
    const { http, smtp, resend } = this.receivers;
    const project = 'shop';
    this.shopId = await createProject(belfry, project);
    await mutate(belfry, 'customerGroupCreate', { project, key: 'acme', name: 'Acme', domains: [CUSTOMER] });
    await mutate(belfry, 'componentCreate', { project, key: 'web', name: 'Website' });
    await mutate(belfry, 'componentCreate', { project, key: 'own', name: RESTRICTED, onlyFor: ['acme'] });
    const sms = { ...twilioAccount, perSecond: 1000, apiUrl: http.url() };
    await mutate(belfry, 'smsAccountUpdate', { project, sms });
    const audience = [
      ['email', 'reader%s@example.com', 35],
      ['email', `reader%s@${CUSTOMER}`, 5],
      ['sms', '+1202555020%s', 9],
      ['push', http.url('/push/%s'), 10],
      ...[1, 2, 3, 4, 5, 6].map((room) => ['subscriberSlack', http.url(`/chat/${room}`), 1] as const),
      ['subscriberWebhook', http.url('/hook/%s'), webhooks],
    ] as const;
    for (const [channel, address, count] of audience)
      await addAudience(belfry, this.shopId, { channel, address, count });

    const depotId = await createProject(belfry, 'depot');
    const providers = {
      primary: { resend: resend.settings },
      fallback: { smtp: { ...smtp.settings, tls: 'NONE' } },
    };
    const settings = { from: 'depot@example.com', ...providers };
    await mutate(belfry, 'mailSetupUpdate', { project: 'depot', choice: 'OWN', settings });
    await addAudience(belfry, depotId, { channel: 'email', address: 'buyer%s@example.com', count: 20 });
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
