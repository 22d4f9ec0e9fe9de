import { expect, test } from 'vitest';
import { addresses, project, testWorld, type TestWorld } from '../../support/world.ts';

async function addList(world: TestWorld, list: string[], options: object = {}) {
  const count = await world.services.db.destination.count();
  const input = {
    project,
    name: count === 0 ? 'List' : `List ${count + 1}`,
    emailList: { addresses: list },
    ...options,
  };
  const { destination } = await world.mutate('destinationCreate', input, 'destination { id }');
  await world.mutate('routeCreate', { project, name: 'All', destinations: [destination.id] });
  return destination.id as string;
}

const lists = async (world: TestWorld) =>
  (
    await world.gql(
      `{ project(slug: "${project}") { destinations { settings unsubscribed lastDelivery { state } } } }`,
    )
  ).project.destinations;

test('an address on two lists and among the subscribers gets one mail, and a list has a test and a last delivery', async () => {
  const world = await testWorld();
  const destination = await addList(world, ['Ops@Example.com', 'ops@example.com', 'lead@example.com']);
  await addList(world, ['ops@example.com']);
  await world.subscribe('ops@example.com');
  await world.settled((await world.open()).event);

  expect(world.smtp.mails.map(({ to }) => to).sort()).toEqual(['lead@example.com', 'ops@example.com']);
  expect(await lists(world)).toMatchObject([
    { settings: { addresses: ['ops@example.com', 'lead@example.com'] }, lastDelivery: { state: 'SENT' } },
    { lastDelivery: { state: 'SENT' } },
  ]);

  world.smtp.script.recipient = (address) =>
    address.startsWith('lead') ? '550 5.1.1 No such user' : undefined;
  expect(await world.mutate('destinationTest', { destination }, 'ok detail')).toEqual({
    ok: false,
    detail: expect.stringMatching(/^Accepted for 1 of 2\. lead@example\.com: .*550/),
  });
  const tooMany = { project, name: 'Crowd', emailList: { addresses: addresses(21) } };
  expect((await world.attempt('destinationCreate', tooMany)).userErrors).toMatchObject([
    { code: 'TOO_MANY' },
  ]);
});

test("one click takes an address off the lists and copies, but leaves a subscriber's own mail", async () => {
  const world = await testWorld();
  const destination = await addList(world, ['ops@example.com']);
  await world.mutate('componentSetNotifications', {
    project,
    component: 'api',
    extraAddress: 'ops@example.com',
  });
  await world.subscribe('ops@example.com');
  const reasons = async () => {
    const { event } = await world.open({ components: [{ component: 'api', status: 'MAJOR_OUTAGE' }] });
    await world.settled(event);
    return (await world.deliveries(event)).map(({ reason, state }) => `${reason} ${state}`);
  };
  expect(await reasons()).toEqual(['ROUTE SENT']);

  const link = /<(.+?)>/.exec(world.smtp.mails[0].header('List-Unsubscribe')!)![1];
  expect((await world.smtp.mails[0].parse()).text).toContain(link);
  const url = new URL(link).pathname;
  const post = (payload: string, type = 'application/x-www-form-urlencoded', to = url) =>
    world.app.inject({ method: 'POST', url: to, payload, headers: { 'content-type': type } });

  expect((await world.app.inject(url)).body).toContain('Unsubscribe');
  expect((await post('', undefined, `${url}x`)).statusCode).toBe(404);
  expect((await lists(world))[0].unsubscribed).toEqual([]);

  const multipart =
    '--b\r\nContent-Disposition: form-data; name="List-Unsubscribe"\r\n\r\nOne-Click\r\n--b--';
  expect((await post(multipart, 'multipart/form-data; boundary=b')).statusCode).toBe(200);
  expect((await lists(world))[0].unsubscribed).toEqual(['ops@example.com']);
  expect((await post('List-Unsubscribe=One-Click')).statusCode).toBe(200);
  await world.mutate('destinationUpdate', { destination, emailList: { addresses: ['ops@example.com'] } });
  expect(await reasons()).toEqual(['SUBSCRIBER SENT']);

  await world.mutate('projectUpdate', { project, language: 'de' });
  expect((await post('rejoin=yes')).body).toContain('Verteiler von Shop');
  expect(await reasons()).toEqual(['ROUTE SENT']);
});

test('a list has its own retry schedule, and an address that was removed meanwhile gets no retry', async () => {
  const world = await testWorld();
  const destination = await addList(world, ['removed@example.com']);
  await addList(world, ['impatient@example.com'], { retrySchedule: [] });
  world.smtp.script.recipient = () => '450 4.2.0 Try later';
  const { event } = await world.open();
  await world.tried(event, 2);

  await world.mutate('destinationUpdate', { destination, emailList: { addresses: ['new@example.com'] } });
  world.smtp.script = {};
  await world.skipWaits();
  expect(await world.settled(event)).toMatchObject({ sent: 0, failed: 1, skipped: 1 });
});
