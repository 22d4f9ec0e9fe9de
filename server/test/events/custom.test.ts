import { expect, test } from 'vitest';
import { catalogue } from '../../src/events/catalogue.ts';
import { project, testWorld } from '../support/world.ts';

const type = 'certificate_issued';

test('a custom event is routed and worded like any other, once per key, and never reaches subscribers', async () => {
  const world = await testWorld();
  const { mutate } = world;
  await world.subscribe('reader@example.com');
  await mutate('customEventTypeDeclare', { project, type });
  const hook = await world.webhook(undefined, { eventTypes: [type] });
  await world.webhook(undefined, { name: 'Incidents', eventTypes: ['incident.opened'] });
  const list = { project, name: 'Team', emailList: { addresses: ['ops@example.com'] } };
  const { destination } = await mutate('destinationCreate', list, 'destination { id }');
  await mutate('routeCreate', {
    project,
    name: 'API team',
    components: ['api'],
    destinations: [destination.id],
  });

  const data = {
    title: 'A new certificate',
    names: ['é.example.com'],
    days: 0,
    previous: null,
    $type: 'Raw',
  };
  const input = { project, type, data, component: 'api', idempotencyKey: 'serial 1' };
  const answers = await Promise.all(
    [1, 2, 3, 4].map(() => mutate('customEventPublish', input, 'event { id }')),
  );
  expect(answers).toEqual(Array(4).fill(answers[0]));
  expect(await world.settled(answers[0].event.id)).toMatchObject({ total: 2, sent: 2 });
  expect(hook.accepted.map(({ json }) => [json.type, json.data.data])).toEqual([[type, data]]);
  expect(world.smtp.mails).toMatchObject([{ to: 'ops@example.com' }]);
  expect(await world.smtp.mails[0].parse()).toMatchObject({
    subject: expect.stringContaining(data.title),
    text: expect.stringContaining('é.example.com'),
  });

  expect((await world.attempt('customEventTypeDelete', { project, type })).userErrors[0].message).toContain(
    '"All"',
  );
});

test('mistakes are refused, and an undeclared name lists the valid ones', async () => {
  const world = await testWorld({ worker: false });
  const { mutate, attempt, services } = world;
  for (const name of [type, 'backup_done']) await mutate('customEventTypeDeclare', { project, type: name });
  await mutate('customEventPublish', { project, type: 'backup_done', idempotencyKey: 'used' });

  for (const name of ['certificate', 'incident.opened']) {
    const [{ message }] = (await attempt('customEventPublish', { project, type: name })).userErrors;
    expect(message).toContain('backup_done, certificate_issued');
  }
  for (const name of [...Object.keys(catalogue), 'monitor.failed', 'Upper', ''])
    expect((await attempt('customEventTypeDeclare', { project, type: name })).userErrors, name).toMatchObject(
      [{ field: ['type'] }],
    );

  expect(
    (await attempt('customEventTypeDeclare', { project, type: 'cert.issued' })).userErrors,
  ).toMatchObject([{ message: expect.stringContaining('Dots are kept for built-in types.') }]);

  const deep = JSON.parse('{"a":'.repeat(21) + 1 + '}'.repeat(21));
  const badData = [
    [],
    'text',
    0,
    { a: ['\0'] },
    { '\ud800': 1 },
    { id: 2 ** 60 },
    { a: 'a'.repeat(66_000) },
    deep,
  ];
  for (const given of [
    ...badData.map((data) => ({ data })),
    { component: 'none' },
    { idempotencyKey: 'used' },
  ])
    expect((await attempt('customEventPublish', { project, type, ...given })).userErrors).toMatchObject([
      { field: Object.keys(given) },
    ]);

  const roles = [
    ['VIEWER', 'customEventPublish'],
    ['RESPONDER', 'customEventTypeDeclare'],
    ['RESPONDER', 'customEventTypeDelete'],
  ] as const;
  for (const [role, name] of roles) {
    const caller = world.as(await world.keyFor(project, role));
    expect((await caller.attempt(name, { project, type })).userErrors).toMatchObject([
      { field: ['project'] },
    ]);
  }
  expect(await services.db.event.count()).toBe(1);

  const { id: projectId } = await services.db.project.findFirstOrThrow();
  await services.db.messageSwitches.create({ data: { projectId, eventType: type, off: ['email'] } });
  const template = { projectId, medium: 'mail', language: 'en', title: 'Issued', body: 'Issued.' };
  await services.db.messageTemplate.createMany({
    data: [type, 'backup_done'].map((eventType) => ({ ...template, eventType })),
  });
  await mutate('customEventTypeDelete', { project, type });
  expect(await services.db.messageTemplate.findMany()).toMatchObject([{ eventType: 'backup_done' }]);
  expect(await services.db.messageSwitches.count()).toBe(0);
  expect(
    (await world.gql(`{ project(slug: "${project}") { customEventTypes { type } } }`)).project
      .customEventTypes,
  ).toEqual([{ type: 'backup_done' }]);
});
