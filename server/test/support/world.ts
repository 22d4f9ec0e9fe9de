import { expect, onTestFinished } from 'vitest';
import { startWorker } from '../../src/cli/worker.ts';
import { ADMIN_KEY, testApi } from './api.ts';
import { HttpReceiver, type Responder } from './http-receiver.ts';
import { testServices } from './services.ts';
import { type SmtpServerOptions, startSmtpServer } from './smtp-server.ts';

export const project = 'shop';

interface Options {
  env?: Record<string, string>;
  smtp?: SmtpServerOptions;
  /** False leaves starting one to the test. */
  worker?: boolean;
}

/** The project "shop" with the components api, web and db, a real SMTP server, and a running worker. */
export async function testWorld({ env: given = {}, smtp: smtpOptions, worker = true }: Options = {}) {
  const smtp = await startSmtpServer(smtpOptions);
  const env = { BELFRY_SMTP_URL: smtp.url, BELFRY_MAIL_FROM: 'Status <status@example.com>', ...given };
  const api = await testApi(env);
  const { services, mutate, gql } = api;
  const servers: { stop(): Promise<void> }[] = [smtp];

  await mutate('projectCreate', { slug: project, name: 'Shop' });
  for (const key of ['api', 'web', 'db'])
    await mutate('componentCreate', { project, key, name: key.toUpperCase() });

  /** Another worker, with connections of its own as in another process. It shares the clock. */
  async function addWorker() {
    const own = await testServices({ ...env, DATABASE_URL: services.settings.databaseUrl! });
    const running = await startWorker({ ...own, clock: services.clock, log: services.log });
    let stopped: Promise<void> | undefined;
    const stop = () => (stopped ??= running.stop());
    onTestFinished(async () => {
      // Stopping waits for the sends under way, so held ones are cut first.
      await Promise.all([stop(), ...servers.map((server) => server.stop())]);
    });
    return { stop };
  }

  const progress = async (id: string) =>
    (
      await gql(
        `query ($id: ID!) { event(id: $id) { progress { total pending sent captured failed skipped done } } }`,
        { id },
      )
    ).event.progress;

  async function deliveries(id: string) {
    const fields =
      'id address channel state reason why cause dueAt destination { name } attempts { outcome detail }';
    const query = `query ($id: ID!) { event(id: $id) { deliveries(first: 200) { nodes { ${fields} } } } }`;
    return (await gql(query, { id })).event.deliveries.nodes;
  }

  /** Waits until the event is done, and gives its counts. */
  async function settled(event: string) {
    await expect.poll(async () => (await progress(event)).done).toBe(true);
    return progress(event);
  }

  async function change(name: string, input: object) {
    const { incident, event } = await mutate(name, input, 'incident { id } event { id }');
    return { incident: incident.id as string, event: event?.id as string };
  }

  async function receiver(responder?: Responder) {
    const started = await HttpReceiver.start(responder);
    servers.push({ stop: () => started.close() });
    onTestFinished(() => started.close());
    return started;
  }

  let hookCount = 0;
  /** A webhook destination on a route of its own. */
  async function webhook(responder?: Responder, route: object = {}) {
    const hook = await receiver(responder);
    const name = ++hookCount === 1 ? 'Hook' : `Hook ${hookCount}`;
    const input = { project, name, webhook: { url: hook.url('/hook') } };
    const { destination, signingSecret } = await mutate(
      'destinationCreate',
      input,
      'destination { id } signingSecret',
    );
    const routeInput = { project, name: 'All', destinations: [destination.id], ...route };
    const { route: made } = await mutate('routeCreate', routeInput, 'route { id }');
    const types = () => hook.accepted.map(({ json }) => json.type);
    return Object.assign(hook, {
      id: destination.id as string,
      route: made.id as string,
      signingSecret,
      types,
    });
  }

  onTestFinished(() => smtp.stop());
  if (worker) await addWorker();
  return {
    ...api,
    smtp,
    addWorker,
    change,
    progress,
    deliveries,
    settled,
    receiver,
    webhook,
    /** Adds subscribers, given as addresses or inputs. */
    subscribe: (...people: (string | object)[]) =>
      mutate(
        'subscribersAdd',
        { project, subscribers: people.map((one) => (typeof one === 'string' ? { email: one } : one)) },
        'added existing',
      ),
    open: (input: object = {}) =>
      change('incidentOpen', {
        project,
        title: 'Checkout fails',
        body: 'We are looking.',
        severity: 'MAJOR',
        ...input,
      }),
    update: (incident: string, input: object = {}) =>
      change('incidentUpdate', { incident, body: 'Still looking.', ...input }),
    resolve: (incident: string) =>
      change('incidentUpdate', { incident, body: 'It is fixed.', status: 'RESOLVED' }),
    /** Waits until the event's deliveries have been tried this often in all. */
    tried: (event: string, times = 1) =>
      expect
        .poll(async () => (await deliveries(event)).flatMap(({ attempts }) => attempts).length)
        .toBeGreaterThanOrEqual(times),
    /** Lets the time of every waiting retry and probe come. */
    async skipWaits() {
      await services.pool.query(
        `UPDATE "Delivery" SET "dueAt" = now() WHERE state = 'PENDING' AND "dueAt" > now()`,
      );
      await services.pool.query(`UPDATE "Lane" SET "nextProbeAt" = now() WHERE "nextProbeAt" > now()`);
    },
    /** How many statements wait for a lock. */
    waitingForLocks: async () =>
      (
        await services.db.$queryRaw<unknown[]>`
          SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`
      ).length,
    /** The project's value of a metric that has no other label. */
    async metric(name: string) {
      const { body } = await api.app.inject({
        url: '/metrics',
        headers: { authorization: `Bearer ${ADMIN_KEY}` },
      });
      return Number(new RegExp(`^belfry_${name}{project="${project}"} (.+)`, 'm').exec(body)![1]);
    },

    warnings: async () =>
      (await gql(`{ project(slug: "${project}") { warnings { code message } } }`)).project.warnings,
    subscribers: async () =>
      (
        await gql(
          `{ project(slug: "${project}") { subscribers(first: 200) { nodes { id email name state } } } }`,
        )
      ).project.subscribers.nodes,
  };
}

export type TestWorld = Awaited<ReturnType<typeof testWorld>>;

export function addresses(count: number, prefix = 'reader') {
  return Array.from({ length: count }, (_, index) => `${prefix}${index}@example.com`);
}

/** A promise that the test ends when it chooses. */
export function gate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}
