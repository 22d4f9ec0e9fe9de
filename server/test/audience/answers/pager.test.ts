import { createHmac, randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { pagerDutyStandIn } from '../../support/stand-ins.ts';
import { project } from '../../support/world.ts';
import { MINUTE, testTeam } from '../inbox/team.ts';

const SECRET = 'the-secret-that-pagerduty-shows';
const sign = (secret: string, body: string) =>
  `v1=${createHmac('sha256', secret).update(body).digest('hex')}`;

test("PagerDuty's webhook brings answers back once, and they reach everyone but that pager", async () => {
  const world = await testTeam();
  const { app, gql, mutate, quiet, services } = world;
  const hook = await world.webhook();
  const lead = await world.join('Lead');

  async function addPager(name: string) {
    const service = await world.receiver(pagerDutyStandIn(name));
    const input = { project, name, pagerDuty: { routingKey: name, eventsUrl: service.url('/enqueue') } };
    const { destination } = await mutate('destinationCreate', input, 'destination { id answerHook { url } }');
    await mutate('routeCreate', { project, name, destinations: [destination.id] });
    const actions = async () => (await quiet(), service.accepted.map(({ json }) => json.event_action));
    return { ...destination, service, actions };
  }
  const [first, second] = [await addPager('first'), await addPager('second')];

  const eventOf = (
    type: string,
    data: object,
    agent: object | null = { type: 'user_reference', summary: 'On_call' },
  ) =>
    JSON.stringify({
      event: {
        id: randomUUID(),
        event_type: type,
        resource_type: 'incident',
        occurred_at: services.clock.now(),
        agent,
        client: null,
        data,
      },
    });
  async function post(payload: string, signature = sign(SECRET, payload)) {
    const headers = { 'content-type': 'application/json', 'x-pagerduty-signature': signature };
    const response = await app.inject({
      method: 'POST',
      url: new URL(first.answerHook.url).pathname,
      headers,
      payload,
    });
    return response.statusCode === 200 ? response.json().applied : response.statusCode;
  }
  const { incident } = await world.open();
  const fields = 'status acknowledgedBy updates { body internal author }';
  const read = async (id = incident) =>
    (await gql(`{ project(slug: "shop") { incident(id: "${id}") { ${fields} } } }`)).project.incident;
  const ours = { type: 'incident', incident_key: incident };
  const acknowledged = eventOf('incident.acknowledged', ours);
  const resolved = eventOf('incident.resolved', ours);

  expect(await post(acknowledged, sign('', acknowledged))).toBe(403);
  const { destination } = await mutate(
    'destinationUpdate',
    { destination: first.id, pagerDuty: { webhookSecret: SECRET } },
    'destination { settings answerHook { hasSecret answeredAt } }',
  );
  expect(destination.answerHook).toEqual({ hasSecret: true, answeredAt: null });
  expect(JSON.stringify(destination)).not.toContain(SECRET);
  for (const wrong of ['', sign('another', acknowledged), sign(SECRET, resolved)])
    expect(await post(acknowledged, wrong)).toBe(403);

  for (const noNews of [
    eventOf('pagey.ping', { type: 'ping', message: 'Hello' }),
    eventOf('incident.triggered', ours),
    eventOf('incident.acknowledged', { incident_key: 'd3640fbd41094207a1c11e58e46b1662' }),
    eventOf('incident.acknowledged', { incident_key: randomUUID() }),
    eventOf('incident.acknowledged', { incident_key: null, title: 'Disk full' }),
    eventOf('incident.resolved', ours, { type: 'inbound_integration_reference', summary: 'Belfry' }),
  ])
    expect(await post(noNews)).toBe(false);
  expect(
    (await services.db.destination.findUniqueOrThrow({ where: { id: first.id } })).answeredAt,
  ).not.toBeNull();

  // Out of order, each twice at once, and during a rotation.
  await quiet();
  for (const body of [resolved, acknowledged]) {
    const both = `${sign('the former secret', body)}, ${sign(SECRET, body)}`;
    expect((await Promise.all([post(body, both), post(body, both)])).sort()).toEqual([false, true]);
  }
  expect(await read()).toMatchObject({
    status: 'INVESTIGATING',
    acknowledgedBy: 'On_call (PagerDuty)',
    updates: [
      {
        internal: true,
        author: 'On_call (PagerDuty)',
        body: expect.stringContaining('On\\_call resolved the alert'),
      },
      {},
    ],
  });
  expect(await first.actions()).toEqual(['trigger']);
  expect(await second.actions()).toEqual(['trigger', 'acknowledge']);
  expect(hook.accepted.at(-1)!.json).toMatchObject({
    type: 'incident.acknowledged',
    data: { incident: { acknowledgedBy: 'On_call (PagerDuty)' } },
  });
  expect(
    await services.db.leftOutDestination.count({
      where: { destinationId: first.id, why: 'The news came from it.' },
    }),
  ).toBe(2);
  expect(await services.db.auditEntry.count({ where: { actorKind: 'PAGER' } })).toBe(2);

  // A late repeat is no answer to the page of a reopening.
  services.clock.advance(MINUTE);
  await world.resolve(incident);
  expect(await post(eventOf('incident.resolved', ours))).toBe(false);
  await world.update(incident, { status: 'INVESTIGATING' });
  expect(await post(acknowledged)).toBe(false);
  expect(await first.actions()).toEqual(['trigger', 'resolve', 'trigger']);

  await lead.watch(incident);
  const title = first.service.accepted.at(-1)!.json.payload.summary;
  expect(await post(eventOf('incident.acknowledged', { incident_key: null, title }))).toBe(true);
  expect((await lead.inbox()).at(-1)).toMatchObject({ what: 'Acknowledged', actor: 'On_call (PagerDuty)' });
});
