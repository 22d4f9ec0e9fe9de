import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import pg from 'pg';
import { Cluster } from '../../server/src/platform/cluster/cluster.ts';
import { createLog } from '../../server/src/platform/log.ts';
import { addAudience, createProject, readPush } from '../support/audience.ts';
import { type Belfry, expect } from '../support/belfry.ts';
import { audit } from './audit.ts';
import { AUDIENCE, type Fault, faults, type Stage } from './faults.ts';
import { startReceivers } from './receivers.ts';

/** Tells one incident's story to mail, webhook and push subscribers, with one fault during each of its fan-outs. */
export async function runFaults(belfry: Belfry, script: Fault[], seed: number) {
  const random = fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: 2 * script.length });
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
  const stage: Stage = { belfry, receivers, processes: { api, workers }, choose: () => random.pop()! % 2 };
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

  const watch = await watchLedger(belfry);
  const allowed = { mail: 0, http: 0 };
  for (const fault of script) {
    const strikeAt = receivers.arrivals.length + 1 + (random.pop()! % 200);
    await publish();
    await expect
      .poll(() => receivers.arrivals.length, { intervals: [5], timeout: 60_000 })
      .toBeGreaterThanOrEqual(strikeAt);
    const { mail, http } = await faults[fault](stage);
    allowed.mail += mail;
    allowed.http += http;
  }
  await publish('RESOLVED');

  const unfinished = `SELECT FROM "Delivery" WHERE state = 'PENDING' UNION ALL SELECT FROM "Event" WHERE "plannedAt" IS NULL`;
  await expect
    .poll(async () => (await belfry.sql(unfinished)).length, { intervals: [500], timeout: 90_000 })
    .toBe(0);
  const longestHoldMs = await watch.stop();
  await belfry.graphql('{ workers { id } }');
  const running = [stage.processes.api, ...workers].filter((each) => each.isRunning).length;
  await receivers.stop();
  return { ...(await audit(belfry, events, receivers.arrivals)), allowed, longestHoldMs, running };
}

/**
 * Measures how long any claim is held, which is how long a dead worker's deliveries wait for another.
 * It also shortens retry waits to 2 s, as a test moves a clock. It never touches a lease.
 */
async function watchLedger(belfry: Belfry) {
  const cluster = await Cluster.join(belfry.dataDir, createLog('silent'));
  const pool = new pg.Pool({ connectionString: cluster.url, max: 1 }).on('error', () => undefined);
  const firstSeen = new Map<string, number>();
  let [longestMs, isOver] = [0, false];

  async function look() {
    const { rows } = await pool.query(
      `SELECT DISTINCT claim FROM "Delivery" WHERE state = 'PENDING' AND claim IS NOT NULL`,
    );
    for (const { claim } of rows) {
      firstSeen.set(claim, firstSeen.get(claim) ?? Date.now());
      longestMs = Math.max(longestMs, Date.now() - firstSeen.get(claim)!);
    }
    await pool.query(`
      UPDATE "Delivery" SET "dueAt" = now() + interval '2 s' WHERE id IN (
        SELECT id FROM "Delivery" WHERE state = 'PENDING' AND "dueAt" > now() + interval '2 s' FOR UPDATE SKIP LOCKED)`);
  }
  const watching = (async () => {
    while (!isOver) await Promise.all([look().catch(() => undefined), sleep(250)]);
  })();

  return {
    async stop() {
      isOver = true;
      await watching;
      await pool.end();
      await cluster.leave();
      return longestMs;
    },
  };
}
