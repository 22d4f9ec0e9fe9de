import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { project, testWorld } from '../../support/world.ts';

test('a destination on two matching routes gets an event once, and the ledger names both', async () => {
  const world = await testWorld();
  const hook = await world.webhook();
  await world.mutate('routeCreate', {
    project,
    name: 'Major',
    destinations: [hook.id],
    severities: ['MAJOR'],
  });

  const { event } = await world.open({ internal: true });
  await world.settled(event);
  expect(hook.requests).toHaveLength(1);
  expect((await world.deliveries(event))[0].why).toMatch(/"All" and "Major"|"Major" and "All"/);
});

test('both secrets sign during the overlap, and only the new one after it', async () => {
  const world = await testWorld();
  const hook = await world.webhook();
  const input = { destination: hook.id, overlapHours: 0.02 };
  const { signingSecret } = await world.mutate('destinationRotateSecret', input, 'signingSecret');
  const verify = (secret: string) => () =>
    new Webhook(secret).verify(hook.requests.at(-1)!.body, hook.requests.at(-1)!.headers);

  await world.settled((await world.open()).event);
  expect(verify(hook.signingSecret)).not.toThrow();
  expect(verify(signingSecret)).not.toThrow();

  world.services.clock.advance(100_000);
  await world.settled((await world.open()).event);
  expect(verify(hook.signingSecret)).toThrow();
  expect(verify(signingSecret)).not.toThrow();
});

test('the URL and secret are stored encrypted, never read back, and survive an edit', async () => {
  const world = await testWorld();
  const hook = await world.webhook();
  const changes = { destination: hook.id, name: 'Renamed', webhook: { format: 'belfry' } };
  const { destination } = await world.mutate('destinationUpdate', changes, 'destination { name settings }');
  expect(destination).toEqual({ name: 'Renamed', settings: { format: 'belfry' } });
  expect(JSON.stringify(await world.services.db.destination.findMany())).not.toMatch(/whsec_|127\.0\.0\.1/);

  await world.settled((await world.open()).event);
  expect(() =>
    new Webhook(hook.signingSecret).verify(hook.requests[0].body, hook.requests[0].headers),
  ).not.toThrow();
});

test.each([
  [{ webhook: { url: 'https://127.0.0.1/hook' } }, ['webhook', 'url']],
  [{ webhook: { url: 'example.com/hook' } }, ['webhook', 'url']],
  [{ name: ' ', webhook: { url: 'https://example.com/hook' } }, ['name']],
  [{}, ['webhook']],
])('%j is refused on saving', async (input, field) => {
  const world = await testWorld({ worker: false, env: { BELFRY_ALLOW_PRIVATE_TARGETS: '' } });
  const { userErrors } = await world.attempt('destinationCreate', { project, name: 'Hook', ...input });
  expect(userErrors).toMatchObject([{ field }]);
  expect(await world.services.db.destination.count()).toBe(0);
});

test("a route cannot name another project's destination", async () => {
  const world = await testWorld({ worker: false });
  const hook = await world.webhook();
  await world.mutate('projectCreate', { slug: 'other', name: 'Other' });
  const { userErrors } = await world.attempt('routeCreate', {
    project: 'other',
    name: 'All',
    destinations: [hook.id],
  });
  expect(userErrors).toMatchObject([{ code: 'NOT_FOUND', field: ['destinations', '0'] }]);
});

test('what waits for a deleted destination is skipped with the reason', async () => {
  const world = await testWorld();
  const hook = await world.webhook();
  await hook.close();
  const { event } = await world.open();
  await world.tried(event);

  await world.mutate('destinationDelete', { destination: hook.id });
  await world.settled(event);
  expect(await world.deliveries(event)).toMatchObject([
    { state: 'SKIPPED', cause: expect.stringMatching(/removed/) },
  ]);
});
