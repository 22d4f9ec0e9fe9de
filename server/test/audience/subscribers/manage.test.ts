import { expect, test } from 'vitest';
import { addresses, project, testWorld, type TestWorld } from '../../support/world.ts';

async function unsubscribePath(world: TestWorld) {
  await world.subscribe({ email: 'reader@example.com', name: 'Reader' });
  const { event } = await world.open();
  await world.settled(event);
  const [mail] = world.smtp.mails;
  expect(mail.header('list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
  const url = /<(.*)>/.exec(mail.header('list-unsubscribe')!)![1];
  expect((await mail.parse()).text).toContain(url);
  return { event, url: (await world.listen()) + new URL(url).pathname };
}

test('addresses match without regard to case', async () => {
  const world = await testWorld({ worker: false });
  expect(await world.subscribe('Reader@Example.com', ' reader@example.COM ')).toEqual({
    added: 1,
    existing: 1,
  });
  expect(await world.subscribe('READER@example.com')).toEqual({ added: 0, existing: 1 });
  expect(await world.subscribers()).toMatchObject([{ email: 'reader@example.com', state: 'ACTIVE' }]);
});

test.each([
  [{ email: 'no address' }, ['subscribers', '1', 'email']],
  [{ email: 'a@example.com\r\nBcc: b@example.com' }, ['subscribers', '1', 'email']],
  [{ email: 'a\0@example.com' }, ['subscribers', '1', 'email']],
  [{ name: 'Only a name' }, ['subscribers', '1', 'email']],
  [{ email: 'a@example.com', name: 'x'.repeat(201) }, ['subscribers', '1', 'name']],
  [{ email: 'a@example.com', components: ['api', 'nope'] }, ['subscribers', '1', 'components', '1']],
])('%j is refused by its field, and nothing is stored', async (bad, field) => {
  const world = await testWorld({ worker: false });
  const subscribers = [{ email: 'good@example.com' }, bad];
  expect(await world.attempt('subscribersAdd', { project, subscribers }, 'added')).toMatchObject({
    added: 0,
    userErrors: [{ field }],
  });
  expect(await world.services.db.recipient.count()).toBe(0);
});

test('more than 1,000 in a call are refused', async () => {
  const world = await testWorld({ worker: false });
  const subscribers = addresses(1001).map((email) => ({ email }));
  expect((await world.attempt('subscribersAdd', { project, subscribers })).userErrors).toMatchObject([
    { code: 'TOO_MANY', field: ['subscribers'] },
  ]);
});

test('overlapping lists added at once add each address once', async () => {
  const world = await testWorld({ worker: false });
  const results = await Promise.all(
    [addresses(300), addresses(300).reverse()].map((list) => world.subscribe(...list)),
  );
  expect(results.map(({ added }) => added).sort()).toEqual([0, 300]);
});

test('opening the unsubscribe link only asks', async () => {
  const world = await testWorld();
  const { url } = await unsubscribePath(world);

  expect((await fetch(url, { method: 'HEAD' })).status).toBe(200);
  const page = await (await fetch(url)).text();
  expect(page).toContain('<form method="post">');
  expect(page).not.toContain('<script');
  expect((await fetch(`${url}x`, { method: 'POST' })).status).toBe(404);
  expect(await world.subscribers()).toMatchObject([{ state: 'ACTIVE' }]);
});

test.each([
  ['form', () => new URLSearchParams()],
  ['multipart', () => new FormData()],
])('a one-click POST as a %s applies at once, years later, and twice', async (_name, makeBody) => {
  const world = await testWorld();
  const { url, event } = await unsubscribePath(world);
  world.services.clock.advance(10 * 365 * 86_400_000);

  for (const body of [makeBody(), makeBody()]) {
    body.set('List-Unsubscribe', 'One-Click');
    expect((await fetch(url, { method: 'POST', body, redirect: 'manual' })).status).toBe(200);
  }
  expect(await world.subscribers()).toMatchObject([{ state: 'UNSUBSCRIBED', email: null, name: null }]);
  expect(await world.deliveries(event)).toMatchObject([{ state: 'SENT', address: null }]);
});

test('neither editing, adding nor removing undoes an unsubscribe', async () => {
  const world = await testWorld({ worker: false });
  await world.subscribe('reader@example.com');
  const [{ id: subscriber }] = await world.subscribers();
  await world.mutate('subscriberUnsubscribe', { subscriber });

  await world.attempt('subscriberUpdate', { subscriber, name: 'Back again' });
  await world.mutate('subscriberRemove', { subscriber });
  expect(await world.subscribe('Reader@example.com')).toEqual({ added: 0, existing: 1 });
  expect(await world.subscribers()).toMatchObject([{ state: 'UNSUBSCRIBED', name: null }]);
  expect(await world.services.db.recipient.findMany()).toMatchObject([{ address: null }]);
});

test('someone whom an admin removed can be added again', async () => {
  const world = await testWorld();
  await world.subscribe('reader@example.com');
  await world.mutate('subscriberRemove', { subscriber: (await world.subscribers())[0].id });
  expect(await world.subscribe('reader@example.com')).toEqual({ added: 1, existing: 0 });

  await world.settled((await world.open()).event);
  expect(world.smtp.mailsTo('reader@example.com')).toHaveLength(1);
});

test('a change of filters keeps what they were', async () => {
  const world = await testWorld({ worker: false });
  await world.subscribe({ email: 'reader@example.com', minSeverity: 'MAJOR' });
  const [{ id: subscriber }] = await world.subscribers();
  await world.mutate('subscriberUpdate', { subscriber, name: 'Reader' });
  await world.mutate('subscriberUpdate', { subscriber, minSeverity: 'CRITICAL' });

  expect(await world.services.db.subscriberHistory.findMany()).toMatchObject([
    { was: { minSeverity: 'MAJOR', state: 'ACTIVE' } },
  ]);
});

test('a search takes its words as text', async () => {
  const world = await testWorld({ worker: false });
  await world.subscribe('a_b@example.com', 'axb@example.com');
  const found = await world.gql(
    `{ project(slug: "shop") { subscribers(search: "A_B") { nodes { email } } } }`,
  );
  expect(found.project.subscribers.nodes).toEqual([{ email: 'a_b@example.com' }]);
});
