import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { destinationChannels } from '../../../src/channels/registry.ts';
import { providers, SECRET } from '../../channels/providers.ts';
import { pagerDutyStandIn, signedWebhookStandIn } from '../../support/stand-ins.ts';
import { project, testWorld, type TestWorld } from '../../support/world.ts';

async function routeTo(world: TestWorld, settings: object, rules: object = {}) {
  const input = { project, name: randomUUID(), ...settings };
  const made = await world.mutate('destinationCreate', input, 'destination { id } signingSecret');
  await world.mutate('routeCreate', { project, name: 'All', destinations: [made.destination.id], ...rules });
  return made;
}

test('an opening and its resolution reach every kind of destination through the worker', async () => {
  const world = await testWorld();
  const tried = providers.filter(({ channel }) => destinationChannels.includes(channel));
  expect(new Set(tried.map(({ channel }) => channel)).size).toBe(destinationChannels.length);
  for (const { channel, standIn, settings } of tried) {
    const receiver = await world.receiver(standIn());
    const typed = { ...settings(receiver.url('')), signing: undefined };
    const { signingSecret } = await routeTo(world, { [channel.kind]: typed });
    if (signingSecret) receiver.respondWith(signedWebhookStandIn(signingSecret));
  }

  const { incident, event } = await world.open({ summary: 'The ledger is locked.', impact: 'No orders.' });
  expect(await world.settled(event)).toMatchObject({ total: tried.length, sent: tried.length });
  expect(await world.settled((await world.resolve(incident)).event)).toMatchObject({ sent: tried.length });
});

test('PagerDuty is triggered, acknowledged, and resolved under the same key after a mute', async () => {
  const world = await testWorld();
  const pager = await world.receiver(pagerDutyStandIn(SECRET));
  const pagerDuty = { routingKey: SECRET, eventsUrl: pager.url('/v2/enqueue') };
  await routeTo(world, { pagerDuty }, { eventTypes: ['incident.opened', 'incident.resolved'] });

  const { incident } = await world.open({ components: [{ component: 'api', status: 'MAJOR_OUTAGE' }] });
  await world.mutate('incidentAcknowledge', { incident });
  await pager.waitFor(2);
  await world.mutate('componentSetNotifications', { project, component: 'api', enabled: false });
  await world.settled((await world.resolve(incident)).event);

  expect(pager.accepted.map(({ json }) => [json.event_action, json.dedup_key])).toEqual(
    ['trigger', 'acknowledge', 'resolve'].map((action) => [action, incident]),
  );
});

test("two workers together keep a destination's rate limit", async () => {
  const world = await testWorld({ worker: false });
  const arrivals: number[] = [];
  const receiver = await world.receiver(() => (arrivals.push(performance.now()), 200));
  await routeTo(world, { customHttp: { url: receiver.url(), body: '{}', perSecond: 10 } });
  for (let count = 0; count < 12; count++) await world.open();

  // No send can be reserved before this, however late the first one arrives.
  const start = performance.now();
  await Promise.all([world.addWorker(), world.addWorker()]);
  await receiver.waitFor(12);
  expect(arrivals.filter((at, index) => at - start < index * 100 - 5)).toEqual([]);
});

test("a destination's own timeout and retry schedule apply", async () => {
  const world = await testWorld();
  const hook = await world.webhook();
  await world.mutate('destinationUpdate', { destination: hook.id, timeoutSeconds: 1, retrySchedule: [] });
  hook.hold();
  const { event } = await world.open();
  await world.settled(event);
  expect(await world.deliveries(event)).toMatchObject([
    { state: 'FAILED', attempts: [{ detail: expect.stringMatching(/\b1 s/) }] },
  ]);
});
