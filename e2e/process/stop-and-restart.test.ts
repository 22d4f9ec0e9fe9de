import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { HttpReceiver } from '../../server/test/support/http-receiver.ts';
import { type Belfry, expect, RUNNING, test } from '../support/belfry.ts';

const pidFile = (belfry: Belfry) => join(belfry.dataDir, 'postgres/postmaster.pid');
const postgresPid = (belfry: Belfry) => parseInt(readFileSync(pidFile(belfry), 'utf8'));

function createProject(belfry: Belfry) {
  return belfry.graphql(
    `mutation { projectCreate(input: { slug: "shop", name: "Shop" }) { userErrors { message } } }`,
  );
}

async function expectProjectKept(belfry: Belfry) {
  expect(await belfry.graphql('{ project(slug: "shop") { name } }')).toEqual({ project: { name: 'Shop' } });
}

test('a first start prints the address, the data folder and the link, and keeps its files private', async ({
  belfry,
}) => {
  const { output } = await belfry.start();
  expect(output).toContain(`${belfry.url}/admin`);
  expect(output).toContain(belfry.dataDir);
  expect((await fetch(belfry.firstAdminLink)).status).toBe(200);

  const mode = (name: string) => (statSync(join(belfry.dataDir, name)).mode & 0o777).toString(8);
  expect(['.', 'postgres', 'secret-key', 'postgres.log'].map(mode)).toEqual(['700', '700', '600', '600']);
  expect(
    await belfry.sql(`SELECT current_setting('fsync') AS fsync, current_setting('listen_addresses') AS tcp`),
  ).toEqual([{ fsync: 'on', tcp: '' }]);
});

test('Ctrl-C on `npm start` stops everything without complaint, and a restart has the data', async ({
  belfry,
}) => {
  const npm = belfry.run('npm', ['start']);
  await npm.printed(RUNNING);
  await createProject(belfry);

  await npm.stop();
  expect(npm.logged.filter(({ level }) => level !== 'info')).toEqual([]);
  expect(existsSync(pidFile(belfry))).toBe(false);

  await belfry.start();
  await expectProjectKept(belfry);
});

test('Ctrl-C waits for a message on its way, and the database is still there to record it', async ({
  belfry,
}) => {
  const running = await belfry.start();
  const receiver = await HttpReceiver.start();
  const answer = receiver.hold();
  await createProject(belfry);
  const { destinationCreate } = await belfry.graphql(`mutation {
    destinationCreate(input: { project: "shop", name: "Hook", webhook: { url: "${receiver.url()}" } }) {
      destination { id }
    }
  }`);
  await belfry.graphql(`mutation {
    routeCreate(input: { project: "shop", name: "All", destinations: ["${destinationCreate.destination.id}"] }) {
      userErrors { message }
    }
    incidentOpen(input: { project: "shop", title: "Down", body: "Looking.", severity: MAJOR }) {
      userErrors { message }
    }
  }`);
  await receiver.waitFor(1);

  running.signal('SIGINT');
  await running.printed(/Stopping/);
  answer();
  expect(await running.ended).toBe(0);
  expect(await belfry.sql('SELECT state FROM "Delivery"')).toEqual([{ state: 'SENT' }]);
  await receiver.close();
});

test('after kill -9, a restart adopts the database that was left running, and stops it in the end', async ({
  belfry,
}) => {
  const killed = await belfry.start();
  await createProject(belfry);
  const left = postgresPid(belfry);
  await killed.kill();

  const restarted = await belfry.start();
  await expectProjectKept(belfry);
  expect(postgresPid(belfry)).toBe(left);
  expect(await restarted.stop()).toBe(0);
  expect(existsSync(pidFile(belfry))).toBe(false);
});

test('after kill -9 of the database as well, a restart recovers the data', async ({ belfry }) => {
  const killed = await belfry.start();
  await createProject(belfry);
  await killed.kill();
  process.kill(postgresPid(belfry), 'SIGKILL');

  await belfry.start();
  await expectProjectKept(belfry);
});

test('processes that start together share one database and key, which outlast all but the last', async ({
  belfry,
}) => {
  const [api, ...workers] = await Promise.all([
    belfry.start({ role: 'api' }),
    belfry.start({ role: 'worker' }),
    belfry.start({ role: 'worker' }),
  ]);
  const shared = postgresPid(belfry);
  expect(await Promise.all(workers.map((worker) => worker.stop()))).toEqual([0, 0]);

  await createProject(belfry);
  expect(postgresPid(belfry)).toBe(shared);
  api.signal('SIGTERM');
  expect(await api.ended).toBe(0);
  expect(existsSync(pidFile(belfry))).toBe(false);
});
