import { join } from 'node:path';
import fc from 'fast-check';
import pg from 'pg';
import { SUPERUSER } from '../../server/src/platform/cluster/server.ts';
import { addAudience, createProject, readPush } from '../support/audience.ts';
import { type Belfry, expect } from '../support/belfry.ts';
import { audit } from './audit.ts';
import { AUDIENCE, type Fault, faults, type Stage } from './faults.ts';
import { startReceivers } from './receivers.ts';
import { watchLedger } from './watch.ts';

/** Tells one incident's story to mail, webhook and push subscribers, with one fault during each of its fan-outs. */
export async function runFaults(belfry: Belfry, script: Fault[], seed: number) {
  const random = fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: 3 * script.length });
  const events: string[] = [];
  const receivers = await startReceivers((body) => `step ${/Step (\d+)/.exec(readPush(body).body)![1]}`);
  Object.assign(belfry.env, {
    BELFRY_SMTP_URL: receivers.smtp.url,
    BELFRY_MAIL_FROM: 'status@example.com',
    BELFRY_ALLOW_PRIVATE_SUBSCRIBER_TARGETS: '127.0.0.0/8',
  });

  // All three find an empty folder, and create and migrate the database at once.
  const [api, ...workers] = await Promise.all(
    (['api', 'worker', 'worker'] as const).map((role) => belfry.start({ role })),
  );
  // Not through `belfry.sql`, which would start a stopped PostgreSQL again: the product must do that.
  const pool = new pg.Pool({ host: join(belfry.dataDir, 'postgres'), user: SUPERUSER, database: 'postgres' });
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  const choose = (among: number) => random.pop()! % among;
  const stage: Stage = { belfry, pool, receivers, processes: { api, workers }, choose, publish };
  const project = await createProject(belfry, 'shop');
  const addresses = {
    email: 'reader%s@example.com',
    subscriberWebhook: receivers.http.url('/hook/%s'),
    push: receivers.http.url('/push/%s'),
  };
  for (const [channel, count] of Object.entries(AUDIENCE))
    await addAudience(belfry, project, { channel, address: addresses[channel], count });

  let incident = '';
  async function publish(status?: 'RESOLVED') {
    const common = { body: `Step ${events.length}.`, idempotencyKey: `step-${events.length}` };
    const [name, type, input] = incident
      ? ['incidentUpdate', 'IncidentUpdateInput', { ...common, incident, status }]
      : [
          'incidentOpen',
          'IncidentOpenInput',
          { ...common, project: 'shop', title: 'Checkout fails', severity: 'MAJOR' },
        ];
    const query = `mutation ($input: ${type}!) { result: ${name}(input: $input) { incident { id } event { id } userErrors { message } } }`;
    await expect(async () => {
      const { result } = await belfry.graphql(query, { input });
      incident = result.incident.id;
      events.push(result.event.id);
    }).toPass();
  }

  const watch = watchLedger(pool);
  const strikes = [];
  for (const fault of script) {
    // It strikes somewhere in the first three quarters of the mails, or of the webhooks.
    const channel = choose(2) ? 'email' : 'subscriberWebhook';
    const from = receivers.arrivals.length;
    const arrived = () => receivers.arrivals.slice(from).filter((each) => each.channel === channel).length;
    await publish();
    await expect
      .poll(arrived, { intervals: [5], timeout: 60_000 })
      .toBeGreaterThan(choose(AUDIENCE[channel] * 0.75));
    strikes.push({ fault, from, allowance: await faults[fault](stage) });
  }
  await publish('RESOLVED');

  const unfinished = `SELECT FROM "Delivery" WHERE state = 'PENDING' UNION ALL SELECT FROM "Event" WHERE "plannedAt" IS NULL`;
  await expect
    .poll(async () => (await pool.query(unfinished)).rowCount, { intervals: [500], timeout: 90_000 })
    .toBe(0);
  const waits = await watch.stop();
  await pool.end();
  await belfry.graphql('{ workers { id } }');
  const running = [stage.processes.api, ...workers].filter((each) => each.isRunning).length;
  await receivers.stop();
  expect(Object.values(receivers.trouble).flat(), 'Trouble that no message met').toEqual([]);
  return { ...(await audit(belfry, events, receivers.arrivals, strikes)), ...waits, running };
}
