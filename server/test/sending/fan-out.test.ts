import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { planCrowd, planTeam } from '../../src/sending/plan.ts';
import { addresses, gate, project, testWorld } from '../support/world.ts';

test('an incident reaches each subscriber and webhook once, in one thread', async () => {
  const world = await testWorld();
  const hook = await world.webhook();
  await world.subscribe(...addresses(3));
  const components = ['api', 'web', 'db'].map((component) => ({ component, status: 'MAJOR_OUTAGE' }));

  const { incident, event } = await world.open({ components });
  expect(await world.settled(event)).toMatchObject({ total: 4, sent: 4 });
  await world.settled((await world.update(incident)).event);
  await world.settled((await world.resolve(incident)).event);

  expect(hook.types()).toEqual(['incident.opened', 'incident.updated', 'incident.resolved']);
  for (const { body, headers } of hook.requests) new Webhook(hook.signingSecret).verify(body, headers);
  expect(world.smtp.mails).toHaveLength(9);
  const [opening, update, resolution] = world.smtp.mailsTo('reader1@example.com');
  expect(update.header('in-reply-to')).toBe(opening.header('message-id'));
  expect(resolution.header('references')).toContain(opening.header('message-id'));
  expect((await resolution.parse()).text).toContain('It is fixed.');
});

test('a change, its event and its job are stored while no worker runs, and are sent when one starts', async () => {
  const world = await testWorld({ worker: false });
  await world.subscribe(...addresses(2));
  const { event } = await world.open();

  expect(await world.progress(event)).toMatchObject({ total: 0, done: false });
  expect(await world.warnings()).toContainEqual(expect.objectContaining({ code: 'NO_WORKER' }));
  await world.addWorker();
  expect(await world.settled(event)).toMatchObject({ sent: 2 });
});

test('an event whose job is lost is planned all the same', async () => {
  const world = await testWorld({ worker: false });
  await world.subscribe(...addresses(2));
  const { event } = await world.open();
  await world.services.pool.query('DELETE FROM graphile_worker._private_jobs');

  world.services.clock.advance(60_000);
  await world.addWorker();
  expect(await world.settled(event)).toMatchObject({ sent: 2 });
});

test('planning jobs that run twice at once give each recipient one row', async () => {
  const world = await testWorld({ worker: false });
  await world.subscribe(...addresses(450));
  const { incident, event } = await world.open();

  for (const plan of [planTeam, planCrowd, planCrowd]) {
    await Promise.all([1, 2].map(() => plan(world.services, { threadId: incident })));
  }
  expect(await world.progress(event)).toMatchObject({ total: 450, pending: 450 });
});

test('two workers share a fan-out without repeating anyone', async () => {
  const world = await testWorld();
  await world.addWorker();
  await world.subscribe(...addresses(1000));

  expect(await world.settled((await world.open()).event)).toMatchObject({ total: 1000, sent: 1000 });
  expect(world.smtp.mails.map(({ to }) => to).sort()).toEqual(addresses(1000).sort());
});

test('a worker that is stopped halfway repeats nothing, and the next sends the rest', async () => {
  const world = await testWorld({ worker: false, env: { BELFRY_SMTP_CONNECTIONS: '1' } });
  const first = await world.addWorker();
  await world.subscribe(...addresses(10));
  const { open, opened } = gate();
  world.smtp.script.data = () => (world.smtp.mails.length === 3 ? opened : undefined);

  const { event } = await world.open();
  await expect.poll(() => world.smtp.mails.length).toBe(3);
  const stopped = first.stop();
  open();
  await stopped;
  expect(await world.progress(event)).toMatchObject({ sent: 3, pending: 7, done: false });

  await world.addWorker();
  await world.settled(event);
  expect(world.smtp.mails.map(({ to }) => to).sort()).toEqual(addresses(10));
});

test("subscribers' components, groups and minimum severity are honoured", async () => {
  const world = await testWorld();
  await world.mutate('componentGroupCreate', { project, key: 'back', name: 'Back end' });
  await world.subscribe(
    'all@example.com',
    { email: 'api@example.com', components: ['api'] },
    { email: 'web@example.com', components: ['web'] },
    { email: 'group@example.com', groups: ['back'] },
    { email: 'critical@example.com', minSeverity: 'CRITICAL' },
  );
  await world.mutate('componentUpdate', { project, component: 'api', group: 'back' });
  const told = async (input: object) => {
    const { event } = await world.open(input);
    await world.settled(event);
    return (await world.deliveries(event)).map(({ address }) => address.split('@')[0]).sort();
  };

  expect(await told({ components: [{ component: 'api', status: 'MAJOR_OUTAGE' }] })).toEqual([
    'all',
    'api',
    'group',
  ]);
  expect(await told({ severity: 'CRITICAL' })).toEqual(['all', 'api', 'critical', 'group', 'web']);
  expect(await told({ internal: true })).toEqual([]);
});

test('deleting the only component that someone follows does not widen their choice', async () => {
  const world = await testWorld();
  await world.subscribe({ email: 'db@example.com', components: ['db'] });
  await world.mutate('componentDelete', { project, component: 'db' });

  const { event } = await world.open({ components: [{ component: 'api', status: 'MAJOR_OUTAGE' }] });
  expect(await world.settled(event)).toMatchObject({ total: 0 });
});

test('a page passes a fan-out that is stuck, and a dead endpoint delays only itself', async () => {
  const world = await testWorld();
  world.smtp.script.data = () => gate().opened;
  await world.subscribe(...addresses(300));
  const [silent, healthy] = [await world.webhook(), await world.webhook()];
  silent.hold();

  const { incident } = await world.open();
  await world.resolve(incident);
  await expect.poll(healthy.types).toEqual(['incident.opened', 'incident.resolved']);
  await expect.poll(() => world.smtp.mails.length).toBe(10);
});

test('with no provider on loopback, mail is captured and never counted as sent', async () => {
  const world = await testWorld({ env: { BELFRY_SMTP_URL: '', BELFRY_MAIL_FROM: '' } });
  await world.subscribe(...addresses(2));

  expect(await world.settled((await world.open()).event)).toMatchObject({ total: 2, captured: 2, sent: 0 });
  const { project: shop } = await world.gql(
    `{ project(slug: "shop") { mailbox(address: "Reader1@example.com") { nodes { address subject text } } } }`,
  );
  expect(shop.mailbox.nodes).toEqual([
    {
      address: 'reader1@example.com',
      subject: expect.stringContaining('Checkout fails'),
      text: expect.stringContaining('/hooks/unsubscribe/'),
    },
  ]);
});

test('with no provider on a real URL, mail is skipped and a warning says so', async () => {
  const env = { BELFRY_SMTP_URL: '', BELFRY_MAIL_FROM: '', BELFRY_PUBLIC_URL: 'https://status.example.com' };
  const world = await testWorld({ env });
  await world.subscribe(...addresses(1));

  const { event } = await world.open();
  expect(await world.settled(event)).toMatchObject({ skipped: 1, captured: 0 });
  expect((await world.deliveries(event))[0].cause).toMatch(/no provider/);
  expect(await world.warnings()).toEqual([expect.objectContaining({ code: 'MAIL_OFF' })]);
});

test('deliveryProgress gives the present counts, then each change', async () => {
  const world = await testWorld();
  await world.subscribe(...addresses(2));
  const { open, opened } = gate();
  world.smtp.script.data = ({ to }) => (to === 'reader1@example.com' ? opened : undefined);
  const { event } = await world.open();
  await world.tried(event);

  const query = `subscription { deliveryProgress(event: "${event}") { total sent done } }`;
  const updates = (await world.socket()).iterate({ query });
  expect((await updates.next()).value.data.deliveryProgress).toEqual({ total: 2, sent: 1, done: false });
  open();
  expect((await updates.next()).value.data.deliveryProgress).toEqual({ total: 2, sent: 2, done: true });
});

test('the sample project shows the whole flow in the Mailbox', async () => {
  const world = await testWorld({ env: { BELFRY_SMTP_URL: '', BELFRY_MAIL_FROM: '' } });
  const create = async () =>
    (await world.gql('mutation { sampleProjectCreate { project { slug events { nodes { id } } } } }'))
      .sampleProjectCreate.project;

  expect(await world.settled((await create()).events.nodes[0].id)).toMatchObject({ total: 2, captured: 2 });
  expect((await create()).slug).toBe('sample-2');
});
