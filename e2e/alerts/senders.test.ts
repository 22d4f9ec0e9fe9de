import { execFile } from 'node:child_process';
import { HttpReceiver } from '../../server/test/support/http-receiver.ts';
import { createProject } from '../support/audience.ts';
import { ADMIN_KEY, type Belfry, expect, test as base } from '../support/belfry.ts';
import { needs } from '../support/needs.ts';
import { repository } from '../support/process.ts';
import { canRunAlertmanager, startAlertmanager } from './alertmanager.ts';

async function mutate(belfry: Belfry, name: string, input: string, selection = '') {
  return (
    await belfry.graphql(
      `mutation { ${name}(input: { project: "shop", ${input} }) { ${selection} userErrors { message } } }`,
    )
  )[name];
}

/** A running Belfry whose project "shop" routes everything to `hook`. */
const test = base.extend<{ hook: HttpReceiver }>({
  hook: async ({ belfry }, use) => {
    const hook = await HttpReceiver.start();
    await belfry.start();
    await createProject(belfry, 'shop');
    const { destination } = await mutate(
      belfry,
      'destinationCreate',
      `name: "Hook", webhook: { url: "${hook.url()}" }`,
      'destination { id }',
    );
    await mutate(belfry, 'routeCreate', `name: "All", destinations: ["${destination.id}"]`);
    await use(hook);
    await hook.close();
  },
});

test(
  'a real Alertmanager fires, repeats and resolves, and a destination gets one opening and one resolution',
  { tag: '@system' },
  async ({ belfry, hook }) => {
    needs('prometheus-alertmanager, or apt to fetch it', canRunAlertmanager);
    const { url } = await mutate(
      belfry,
      'alertSourceCreate',
      'name: "Prometheus", kind: ALERTMANAGER',
      'url',
    );
    const alertmanager = await startAlertmanager(belfry, url);
    const startsAt = new Date();
    const alerts = Array.from({ length: 200 }, (_, pod) => ({
      labels: { alertname: 'PodDown', pod: `api-${pod}`, severity: 'critical', env: 'production' },
      annotations: { summary: 'API pods are down' },
      startsAt,
    }));
    const ended = (some: object[]) => some.map((alert) => ({ ...alert, endsAt: new Date() }));
    const firingCount = async () =>
      (await belfry.graphql('{ project(slug: "shop") { alertGroups { nodes { firingCount } } } }')).project
        .alertGroups.nodes;

    await alertmanager.post(alerts);
    await expect.poll(alertmanager.notifications).toBeGreaterThanOrEqual(3);
    await alertmanager.post(ended(alerts.slice(1)));
    await expect.poll(firingCount).toEqual([{ firingCount: 1 }]);
    await alertmanager.post(ended(alerts.slice(0, 1)));

    await expect
      .poll(() => hook.requests.map(({ json }) => json.type))
      .toEqual(['incident.opened', 'incident.resolved']);
    expect(hook.requests[0].json.data.incident).toMatchObject({
      title: 'API pods are down',
      severity: 'critical',
      environment: 'production',
      source: 'alertmanager',
    });
    expect(await belfry.sql('SELECT count(*)::int FROM "Event"')).toEqual([{ count: 2 }]);
  },
);

test('belfry send publishes what it reads from standard input, and fails in one line', async ({
  belfry,
  hook,
}) => {
  await mutate(belfry, 'customEventTypeDeclare', 'type: "issued"');
  const env = { BELFRY_URL: belfry.url, BELFRY_API_KEY: ADMIN_KEY, BELFRY_PROJECT: 'shop' };
  const send = (args: string[], input = '') =>
    new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) => {
      const child = execFile(
        process.execPath,
        ['bin/belfry.js', 'send', ...args],
        { cwd: repository, env },
        (_error, stdout, stderr) => resolve({ status: child.exitCode, stdout, stderr }),
      );
      child.stdin!.end(input);
    });

  const [sent, refused] = await Promise.all([
    send(['issued', '-'], '{"from": "standard input"}'),
    send(['unknown']),
  ]);
  expect(sent).toMatchObject({ status: 0, stdout: expect.stringMatching(/^[\da-f-]{36}\n$/) });
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^belfry: .*The declared types are: issued\.\n$/),
  });
  await expect.poll(() => hook.requests.map(({ json }) => json.data.data.from)).toEqual(['standard input']);
});
