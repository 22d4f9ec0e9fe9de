import { expect, test } from 'vitest';
import { forgetDeletedPagers, forgetFormerAccounts } from '../../../src/audience/destinations/pagers.ts';
import { settingsOf } from '../../../src/audience/destinations/settings.ts';
import { project, testWorld } from '../../support/world.ts';
import { addPager } from '../routes/support.ts';

test('only an opening, an escalation and a reopening trigger', async () => {
  const world = await testWorld();
  const pager = await addPager(world);
  const { incident } = await world.open();
  const after = async (change: object) => {
    await world.settled((await world.update(incident, change)).event);
    return pager.accepted.length;
  };

  expect(await after({})).toBe(1);
  expect(await after({ status: 'IDENTIFIED' })).toBe(1);
  expect(await after({ severity: 'CRITICAL' })).toBe(2);
  expect(await after({ severity: 'MINOR' })).toBe(2);
  expect(await after({ severity: 'MAJOR' })).toBe(3);
  await after({ status: 'RESOLVED' });
  await after({ status: 'INVESTIGATING' });
  expect(pager.actions()).toBe('trigger trigger trigger resolve trigger');
});

test('a pager that missed the opening, or whose trigger was lost, is triggered by the next update alone', async () => {
  const world = await testWorld();
  const updatesOnly = await addPager(world, { eventTypes: ['incident.updated'] }, 'Updates');
  const unlucky = await addPager(world, {}, 'Unlucky');
  unlucky.replyNext(400);
  const { incident, event } = await world.open();
  expect(await world.settled(event)).toMatchObject({ total: 1, failed: 1 });

  await world.update(incident);
  await world.update(incident);
  await world.settled((await world.resolve(incident)).event);
  expect([updatesOnly.actions(), unlucky.actions()]).toEqual(['trigger resolve', 'trigger resolve']);
});

test('what was triggered is resolved, whatever is switched off or filtered', async () => {
  const world = await testWorld();
  const hook = await world.webhook();
  const pager = await addPager(world, { eventTypes: ['incident.opened'] });
  const { incident, event } = await world.open();
  await world.settled(event);
  await world.mutate('messageSwitchUpdate', {
    project,
    eventType: 'incident.resolved',
    medium: 'CHAT',
    on: false,
  });
  await world.mutate('destinationUpdate', {
    destination: pager.id,
    eventTypes: ['incident.opened'],
    enabled: false,
  });

  await world.settled((await world.resolve(incident)).event);
  expect(pager.actions()).toBe('trigger resolve');
  expect(hook.types()).toEqual(['incident.opened']);
});

test('a deleted pager is hidden, has its open alert resolved, and is then forgotten', async () => {
  const world = await testWorld();
  const { db } = world.services;
  const pager = await addPager(world);
  const { incident, event } = await world.open();
  await world.settled(event);
  const unused = await addPager(world, {}, 'Unused');
  for (const { id } of [pager, unused]) await world.mutate('destinationDelete', { destination: id });

  expect(
    (await world.gql(`{ project(slug: "${project}") { destinations { id } } }`)).project.destinations,
  ).toEqual([]);
  expect(
    (await world.attempt('destinationUpdate', { destination: pager.id, enabled: true })).userErrors,
  ).toMatchObject([{ code: 'NOT_FOUND' }]);
  expect(await db.destination.findMany()).toMatchObject([{ id: pager.id }]);
  await world.settled((await world.open()).event);
  await world.update(incident, { severity: 'CRITICAL' });
  await forgetDeletedPagers(world.services);

  pager.replyNext(500);
  const resolution = await world.resolve(incident);
  await world.tried(resolution.event);
  await forgetDeletedPagers(world.services);
  await world.skipWaits();
  await world.settled(resolution.event);
  expect(pager.actions()).toBe('trigger resolve');

  const successor = await addPager(world);
  await forgetDeletedPagers(world.services);
  expect(await db.destination.findMany()).toMatchObject([{ id: successor.id }]);
});

test('an alert is resolved under the key that triggered it, though the key has been changed since', async () => {
  const world = await testWorld();
  const { services } = world;
  const pager = await addPager(world, {}, 'old');
  const [kept, escalated, revoked] = [await world.open(), await world.open(), await world.open()];
  for (const { event } of [kept, escalated, revoked]) await world.settled(event);
  let oldKeyAnswers = [500];
  pager.respondWith(({ json }) => {
    const status = json.routing_key === 'old' ? (oldKeyAnswers.shift() ?? 202) : 202;
    return { status, body: status === 400 ? 'Invalid routing key' : '' };
  });
  const acceptedAfter = async (change: () => Promise<{ event: string }>) => {
    const before = pager.accepted.length;
    const { event } = await change();
    await world.tried(event);
    await world.skipWaits();
    expect(await world.settled(event)).toMatchObject({ sent: 1 });
    const calls = pager.accepted.slice(before).map(({ json }) => `${json.event_action} ${json.routing_key}`);
    return [...new Set(calls)].sort();
  };
  const stored = async () => {
    await forgetFormerAccounts(services);
    return JSON.stringify(settingsOf(services, await services.db.destination.findFirstOrThrow()));
  };

  for (const routingKey of ['typo', 'new'])
    await world.mutate('destinationUpdate', { destination: pager.id, pagerDuty: { routingKey } });
  expect(await stored()).toContain('"old"');
  const shown = await world.gql(`{ project(slug: "${project}") { destinations { settings } } }`);
  expect(JSON.stringify(shown)).not.toContain('old');

  expect(await acceptedAfter(() => world.resolve(kept.incident))).toEqual(['resolve new', 'resolve old']);
  expect(await acceptedAfter(() => world.update(escalated.incident, { severity: 'CRITICAL' }))).toEqual([
    'trigger new',
  ]);
  expect(await acceptedAfter(() => world.resolve(escalated.incident))).toEqual([
    'resolve new',
    'resolve old',
  ]);
  oldKeyAnswers = [400];
  expect(await acceptedAfter(() => world.resolve(revoked.incident))).toEqual(['resolve new']);
  expect(await stored()).not.toContain('"old"');
});
