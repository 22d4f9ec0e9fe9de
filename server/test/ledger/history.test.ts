import { expect, test } from 'vitest';
import { addresses, project, type TestWorld, testWorld } from '../support/world.ts';

/** Walks every page of two, so that each test also covers the cursor. */
async function history({ gql }: TestWorld, given: object = {}, slug = project) {
  const query = `query ($filter: DeliveryFilter, $state: DeliveryState, $after: String) {
    project(slug: "${slug}") { deliveries(filter: $filter, state: $state, after: $after, first: 2) {
      nodes { id address state event { id } } pageInfo { hasNextPage endCursor } } } }`;
  const rows = [];
  for (let after = null; ;) {
    const { nodes, pageInfo } = (await gql(query, { ...given, after })).project.deliveries;
    rows.push(...nodes);
    if (!pageInfo.hasNextPage) return rows;
    after = pageInfo.endCursor;
  }
}

test('the history filters by event, channel, destination and state, and resends only what matches', async () => {
  const world = await testWorld();
  await world.subscribe(...addresses(3));
  const hook = await world.webhook();
  const input = { project, name: 'List', emailList: { addresses: ['list@example.com'] } };
  const { destination: list } = await world.mutate('destinationCreate', input, 'destination { id }');
  await world.mutate('routeCreate', { project, name: 'To the list', destinations: [list.id] });
  world.smtp.script.data = ({ to }) =>
    /^(list|reader0)@/.test(to) ? '552 5.3.4 Too large for this one' : undefined;
  const older = (await world.open()).event;
  await world.settled(older);
  const newer = (await world.open()).event;
  await world.settled(newer);
  world.smtp.script = {};

  const all = await history(world);
  expect(all.map(({ event }) => event.id)).toEqual([...Array(5).fill(newer), ...Array(5).fill(older)]);
  expect(new Set(all.map(({ id }) => id)).size).toBe(10);
  for (const [given, count] of [
    [{ filter: { event: older } }, 5],
    [{ filter: { channel: 'email' } }, 8],
    [{ filter: { destination: hook.id } }, 2],
    [{ filter: { destination: list.id } }, 2],
    [{ filter: { destination: hook.id, channel: 'email' } }, 0],
    [{ state: 'FAILED' }, 4],
    [{ filter: { event: newer, channel: 'email' }, state: 'SENT' }, 2],
  ] as const)
    expect(await history(world, given), JSON.stringify(given)).toHaveLength(count);

  const resend = async (filter: object, slug = project) =>
    (await world.mutate('deliveriesResend', { project: slug, filter }, 'queued')).queued;
  await world.mutate('projectCreate', { slug: 'other', name: 'Other' });
  expect(await history(world, { filter: { event: older } }, 'other')).toEqual([]);
  expect(await resend({ destination: list.id }, 'other')).toBe(0);
  const viewer = await world.memberOf(project, 'VIEWER');
  expect((await viewer.attempt('deliveriesResend', { project })).userErrors).toHaveLength(1);
  expect(
    (await world.attempt('deliveriesResend', { project, filter: { event: '' } })).userErrors,
  ).toMatchObject([{ field: ['filter', 'event'] }]);

  expect(await resend({ destination: list.id, event: older })).toBe(1);
  expect(await resend({})).toBe(3);
  for (const event of [older, newer])
    expect(await world.settled(event)).toMatchObject({ sent: 5, failed: 0 });
});

test('pending deliveries take their place among the finished ones', async () => {
  const world = await testWorld();
  await world.subscribe(...addresses(3));
  world.smtp.script.data = ({ to }) => (to === 'reader1@example.com' ? '451 4.7.1 Later' : undefined);
  const events = [];
  for (let count = 0; count < 4; count++) {
    events.unshift((await world.open()).event);
    await world.tried(events[0], 3);
  }
  expect((await history(world, { state: 'PENDING' })).map(({ event }) => event.id)).toEqual(events);
  expect((await history(world)).map(({ event }) => event.id)).toEqual(events.flatMap((id) => [id, id, id]));
});
