import { expect, test } from 'vitest';
import { eraseDeletedProjects, stepsOfErasing } from '../../src/dependents/erase-projects.ts';
import type { Services } from '../../src/platform/services.ts';
import { addPager } from '../audience/routes/support.ts';
import { alertSource } from '../monitoring/alerts/support.ts';
import { addMonitor } from '../monitoring/monitors/support.ts';
import { affecting } from '../status/shop.ts';
import { ADMIN_KEY } from '../support/api.ts';
import { addresses, gate, project, testWorld } from '../support/world.ts';

/** What belongs to the installation or to a member. Every other table, present or future, must lose a project's rows. */
const shared = [
  '_prisma_migrations',
  'Installation',
  'Member',
  'Session',
  'MailPreferences',
  'Throttle',
  'RateLimit',
  'Worker',
  'JournalFolder',
  'Declaration',
  // It tells every process that the page is gone, and is pruned after a day.
  'PageChange',
];

async function rowsByTable({ db }: Services) {
  const tables = await db.$queryRaw<
    { name: string }[]
  >`SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema()`;
  const rows: Record<string, unknown[]> = {};
  for (const { name } of tables.filter(({ name }) => !shared.includes(name)))
    rows[name] = await db.$queryRawUnsafe(`SELECT t::text FROM "${name}" t ORDER BY 1`);
  return rows;
}

const deletion = { project, confirmation: project };

test('a deleted project is gone at once, and its rows go in steps that survive a crash', async () => {
  const world = await testWorld({ worker: false });
  const { services, mutate } = world;
  const worker = await world.addWorker();
  await mutate('projectCreate', { slug: 'other', name: 'Other' });
  await mutate('subscribersAdd', { project: 'other', subscribers: [{ email: 'reader0@example.com' }] });
  await world.settled((await world.open({ project: 'other' })).event);
  const { id } = await services.db.project.findUniqueOrThrow({ where: { slug: project } });

  // What must be left: the other project's rows. The shop has only its components and their audit entries so far.
  const others = Object.fromEntries(
    Object.entries(await rowsByTable(services)).map(([table, rows]) => [
      table,
      rows.filter((row) => !JSON.stringify(row).includes(id)),
    ]),
  );
  expect([others.Project.length, others.Delivery.length]).toEqual([1, 1]);

  await world.subscribe(...addresses(3));
  await world.webhook();
  await alertSource(world);
  await (await addMonitor(world)).report('FAILING');
  const admin = await world.memberOf(project, 'ADMIN');
  const key = world.as(await world.keyFor(project, 'ADMIN'));
  await mutate('memberInvite', { project, email: 'new@example.com', role: 'VIEWER' });
  const { incident, event } = await world.open({
    idempotencyKey: 'one',
    ...affecting({ api: 'MAJOR_OUTAGE' }),
  });
  await admin.mutate('incidentComment', { incident, body: 'A note.' });
  await world.settled(event);
  await worker.stop();
  const upload = await world.app.inject({
    method: 'POST',
    url: `/lists/${project}/imports?name=list.csv`,
    headers: { authorization: `Bearer ${ADMIN_KEY}`, 'content-type': 'text/csv' },
    body: 'email\nimported@example.com\n',
  });
  await services.db.importSighting.create({
    data: { importId: upload.json().id, hash: Buffer.from('seen') },
  });

  const page = async () => (await world.app.inject({ url: `/status/${project}` })).statusCode;
  expect(await page()).toBe(200);
  for (const caller of [admin, key])
    expect((await caller.attempt('projectDelete', deletion)).userErrors).toMatchObject([
      { code: 'NOT_ALLOWED' },
    ]);
  expect((await world.attempt('projectDelete', { project, confirmation: 'other' })).userErrors).toMatchObject(
    [{ field: ['confirmation'] }],
  );
  await services.db.declaration.create({
    data: { path: 'projects.shop', subject: id, kind: 'project', digest: Buffer.from('') },
  });
  expect((await world.attempt('projectDelete', deletion)).userErrors).toMatchObject([
    { code: 'NOT_ALLOWED' },
  ]);
  await services.db.declaration.deleteMany();

  await mutate('projectDelete', deletion);
  await expect.poll(page).toBe(404);
  expect(await world.gql('{ projects { slug } }')).toEqual({ projects: [{ slug: 'other' }] });
  expect(await admin.gql(`{ event(id: "${event}") { id } }`)).toEqual({ event: null });
  expect((await key.request('{ projects { slug } }')).errors).toHaveLength(1);

  // Each of these runs is cut off after a few steps.
  for (let run = 0; run < 3; run++) {
    const steps = stepsOfErasing(services, id);
    for (let step = 0; step < 3; step++) expect((await steps.next()).done).toBe(false);
  }
  await eraseDeletedProjects(services, {}, new AbortController().signal);
  expect(await rowsByTable(services)).toEqual(others);
});

test('deleting a project stops a send that is under way, and frees its slug', async () => {
  const world = await testWorld();
  const { db } = world.services;
  const [reached, held] = [gate(), gate()];
  world.smtp.script.data = async () => {
    reached.open();
    await held.opened;
    return undefined;
  };
  await world.subscribe(...addresses(300));
  await world.open();
  await reached.opened;

  await world.mutate('projectDelete', deletion);
  await world.mutate('projectCreate', { slug: project, name: 'New shop' });
  held.open();
  await expect.poll(() => db.project.count()).toBe(1);
  expect([await db.delivery.count(), await db.attempt.count()]).toEqual([0, 0]);

  await world.subscribe('next@example.com');
  expect(await world.settled((await world.open()).event)).toMatchObject({ total: 1, sent: 1 });
  expect(world.smtp.mails.length).toBeLessThan(100);
});

test('deleting a project resolves its alerts, even if the pager fails at first, and tells nobody else', async () => {
  const world = await testWorld();
  const { services } = world;
  const [pager, hook] = [await addPager(world), await world.webhook()];
  await world.subscribe('reader@example.com');
  const [open, ending] = [await world.open(), await world.open()];
  for (const { event } of [open, ending]) await world.settled(event);
  pager.respondWith(() => ({ status: 500 }));
  await world.tried((await world.resolve(ending.incident)).event, 3);

  await world.mutate('projectDelete', deletion);
  const projectsAfterErasing = async () => {
    await world.skipWaits();
    await eraseDeletedProjects(services, {}, new AbortController().signal);
    return services.db.project.count();
  };
  expect(await projectsAfterErasing()).toBe(1);
  pager.respondWith(() => ({ status: 202 }));
  await expect.poll(projectsAfterErasing).toBe(0);
  expect(pager.actions()).toBe('trigger trigger resolve resolve');
  expect([hook.accepted.length, world.smtp.mails.length]).toEqual([3, 3]);
});
