import { expect, test } from 'vitest';
import { SECRET } from '../channels/providers.ts';
import { preview } from '../insight/questions.ts';
import { pagerDutyStandIn } from '../support/stand-ins.ts';
import { project } from '../support/world.ts';
import { testTeam } from './inbox/team.ts';

test('whoever was alarmed by Critical hears once that it was lowered, and then only its end', async () => {
  const world = await testTeam();
  const { db } = world.services;
  const lead = await world.join('Lead', { batchMinutes: 0 });
  const hook = await world.webhook(undefined, { severities: ['CRITICAL'] });
  await world.subscribe('critical@example.com', 'daily@example.com');
  await db.subscriber.updateMany({ data: { minSeverity: 'CRITICAL' } });
  await db.subscriber.updateMany({
    where: { recipient: { address: 'daily@example.com' } },
    data: { digestHour: 8, criticalAtOnce: true },
  });
  const { incident } = await world.open({ severity: 'CRITICAL' });
  await world.quiet();
  await world.subscribe('late@example.com');
  await db.subscriber.updateMany({ data: { minSeverity: 'CRITICAL' } });

  const [forecast] = (await preview(world, { incidentUpdate: { incident, body: '…', severity: 'MINOR' } }))
    .events;
  expect(forecast.reach).toContainEqual(expect.objectContaining({ audience: 'SUBSCRIBER', count: 2 }));
  expect(forecast.destinations).toMatchObject([{ told: true, why: expect.stringContaining('was lowered') }]);
  for (const input of [{ severity: 'MINOR' }, {}, { severity: 'INFO' }, { status: 'RESOLVED' }]) {
    await world.update(incident, input);
    await world.quiet();
  }

  const labels = async (address) =>
    (await world.mailsTo(address)).map(({ subject }) => subject.split(' ')[0]);
  expect(await labels('critical@example.com')).toEqual(['[Critical]', '[Minor]', '[Resolved]']);
  expect(await labels('daily@example.com')).toEqual(['[Critical]', '[Minor]']);
  expect(await labels('late@example.com')).toEqual([]);
  expect(hook.accepted.map(({ json }) => json.data.incident.severity)).toEqual(['critical', 'minor', 'info']);
  expect(hook.types().at(-1)).toBe('incident.resolved');
  expect((await lead.mails())[1].text).toContain('Severity: Minor');
});

test("the team's chat hears that an internal incident went public, and nobody is paged for it", async () => {
  const world = await testTeam();
  const chat = await world.receiver(() => ({ body: 'ok' }));
  const pager = await world.receiver(pagerDutyStandIn(SECRET));
  const routeTo = async (name, settings, rules) => {
    const { destination } = await world.mutate(
      'destinationCreate',
      { project, name, [name]: settings },
      'destination { id }',
    );
    await world.mutate('routeCreate', { project, name, destinations: [destination.id], ...rules });
  };
  await routeTo('slack', { url: chat.url('/hook') }, { eventTypes: ['incident.opened', 'incident.updated'] });
  await routeTo(
    'pagerDuty',
    { routingKey: SECRET, eventsUrl: pager.url('/v2/enqueue') },
    { severities: ['CRITICAL'] },
  );

  const { incident } = await world.open({ title: 'db-3 is down', internal: true });
  await world.mutate('incidentPublish', {
    incident,
    title: 'Orders fail',
    body: 'On it.',
    severity: 'CRITICAL',
  });
  await world.quiet();
  expect(chat.accepted.map(({ json }) => JSON.stringify(json))).toEqual([
    expect.stringContaining('db-3 is down'),
    expect.stringContaining('Now public: Orders fail'),
  ]);
  expect(pager.requests).toEqual([]);
});
