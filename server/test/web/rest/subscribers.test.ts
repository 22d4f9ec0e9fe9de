import { expect, it } from 'vitest';
import { giveAlias } from '../../page/imported.ts';
import { testWorld } from '../../support/world.ts';
import { refusal, restClient } from './client.ts';

it('adds, lists, changes and unsubscribes subscribers, and keeps to their consent', async () => {
  const world = await testWorld();
  const { db } = world.services;
  const rest = restClient(world);
  const [api, web] = await rest.listed('/components');
  await giveAlias(world, 'COMPONENT', 'oldapi', api);
  const add = (subscriber: object) => rest('POST /subscribers', { subscriber });
  const sure = { email: 'Sure@Example.com', skip_confirmation_notification: true, component_ids: ['oldapi'] };

  const reader = await add(sure);
  expect(reader).toMatchObject({
    mode: 'email',
    email: 'sure@example.com',
    components: ['oldapi'],
    quarantined_at: null,
  });
  expect((await add(sure)).id).toBe(reader.id);
  const asked = await rest('POST /subscribers.json', 'subscriber[email]=asked@example.com');
  await expect
    .poll(() => db.delivery.count({ where: { state: 'SENT', recipientId: Number(asked.id) } }))
    .toBe(1);
  const phone = await add({ phone_number: '2025550100', phone_country: 'US' });
  expect(phone).toMatchObject({ mode: 'sms', phone_number: '2025550100', phone_country: 'US', email: null });
  const receiver = await world.receiver();
  const hook = await add({ endpoint: receiver.url('/hook'), email: 'ops@example.com', component_ids: [web] });
  expect(hook).toMatchObject({
    mode: 'webhook',
    endpoint: receiver.url('/hook'),
    email: 'ops@example.com',
    components: [web],
  });
  await world.open();
  await expect.poll(() => receiver.accepted[0]?.json.incident.name).toBe('Checkout fails');

  await giveAlias(world, 'SUBSCRIBER', 'oldreader', reader.id);
  await db.recipient.update({
    where: { id: Number(phone.id) },
    data: { suppression: 'GONE', suppressedAt: new Date() },
  });
  for (const [query, ids] of Object.entries({
    '': [hook.id, 'oldreader'],
    'limit=1&page=1': ['oldreader'],
    'state=unconfirmed': [asked.id],
    'state=quarantined': [phone.id],
    'state=all&type=email&sort_field=created_at&sort_direction=desc': [asked.id, 'oldreader'],
    'q=OPS@': [hook.id],
    'q=%25': [],
  })) {
    expect(await rest.listed(`/subscribers?${query}`), query).toEqual(ids);
  }
  expect(await rest('GET /subscribers/count')).toMatchObject({ email: 1, sms: 0, webhook: 1, slack: 0 });
  expect((await rest('GET /subscribers/histogram_by_state')).email).toEqual({
    active: 1,
    unconfirmed: 1,
    quarantined: 0,
    total: 2,
  });

  await rest('POST /subscribers/reactivate', { subscribers: [phone.id] });
  expect(await rest.listed('/subscribers?type=sms')).toEqual([phone.id]);
  expect((await rest('PATCH /subscribers/oldreader', { component_ids: [web] })).components).toEqual([web]);
  expect((await rest('DELETE /subscribers/oldreader')).email).toBe('sure@example.com');
  await rest('POST /subscribers/unsubscribe', `subscribers[]=${phone.id}`);
  expect(await rest('GET /subscribers/unsubscribed')).toMatchObject([
    { id: 'oldreader', email: null },
    { id: phone.id },
  ]);
  expect(await rest.attempt('POST /subscribers', { subscriber: sure })).toEqual(refusal(422, /unsubscribed/));
  expect(JSON.stringify(await db.auditEntry.findMany({ omit: { id: true } }))).not.toMatch(
    /example\.com|5550100/,
  );
});
