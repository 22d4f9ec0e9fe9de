import { expect, test } from 'vitest';
import { project } from '../../support/world.ts';
import { DAY, usualPreferences, visitorWorld } from './visitor.ts';

const reader = 'reader@example.com';

test('"my data" shows everything behind a button, and downloads it', async () => {
  const world = await visitorWorld();
  await world.join(reader, { name: '<i>Reader</i>', components: ['api'], timeZone: 'Asia/Tokyo' });
  await world.ask('my-data', { email: reader });
  const link = await world.link(reader, 'my-data');
  expect((await world.get(`${link}?format=json`)).body).not.toContain(reader);

  const { body } = await world.post(link);
  for (const shown of [reader, '&#60;i&#62;Reader', 'You signed up', 'API', '(Asia/Tokyo)', 'New incidents'])
    expect(body).toContain(shown);

  const download = await world.post(link, { format: 'json' });
  const { createdAt, confirmedAt } = await world.stored(reader);
  expect(download.headers['content-disposition']).toContain('attachment');
  expect(download.json().subscriptions).toMatchObject([
    {
      address: reader,
      name: '<i>Reader</i>',
      source: 'SIGN_UP',
      createdAt: createdAt.toISOString(),
      confirmedAt: confirmedAt!.toISOString(),
      filters: { components: ['API'], minSeverity: 'INFO', topics: usualPreferences.topics },
    },
  ]);

  expect((await world.post(link.replace('my-data', 'unsubscribe'))).statusCode).toBe(404);
  world.services.clock.advance(7 * DAY);
  const expired = await world.post(link);
  expect(expired.body).toMatch(/expired[^]*action="\/status\/shop\/my-data"/);
  expect(expired.body).not.toContain(reader);
});

test('the unsubscribe form mails a 7-day link, whose button erases the person', async () => {
  const world = await visitorWorld();
  const { preferences } = await world.join(reader, { name: 'Distinct Name', components: ['api'] });
  const used = await world.link(reader, 'confirm');
  await world.post(preferences, { ...usualPreferences, name: 'Distinct Name', minSeverity: 'MAJOR' });
  const opened = await world.open();
  await world.settled(opened.event);
  await world.signUp(reader, { incident: opened.incident });
  const unused = await world.link(reader, 'confirm');

  await world.ask('unsubscribe', { email: reader });
  const old = await world.link(reader, 'unsubscribe');
  world.services.clock.advance(7 * DAY);
  expect((await world.post(old)).statusCode).toBe(410);
  world.services.clock.advance(-7 * DAY);
  expect((await world.get(old)).body).toContain('Unsubscribe from Shop?');
  expect(await world.subscribers()).toMatchObject([{ state: 'ACTIVE' }]);

  for (let click = 0; click < 2; click++)
    expect((await world.post(old)).body).toContain('You are unsubscribed');
  expect([await world.tablesHolding(reader), await world.tablesHolding('Distinct Name')]).toEqual([[], []]);
  expect(await world.deliveries(opened.event)).toMatchObject([{ address: null, state: 'SENT' }]);
  const { db } = world.services;
  expect([await db.signUp.count(), await db.subscriberHistory.count()]).toEqual([0, 0]);

  for (const link of [used, unused]) expect((await world.post(link)).statusCode).toBe(404);
  expect((await world.post(preferences, { ...usualPreferences, name: 'Back' })).body).toContain('no longer');
  expect(await db.subscriber.findMany()).toMatchObject([{ state: 'UNSUBSCRIBED', name: null, follows: [] }]);
});

test('an address that a team message still waits for is erased once that is sent', async () => {
  const world = await visitorWorld();
  await world.join(reader);
  await world.ask('unsubscribe', { email: reader });
  await world.mutate('componentSetNotifications', { project, component: 'api', extraAddress: reader });
  const link = await world.link(reader, 'unsubscribe');
  world.smtp.script.recipient = () => '450 4.2.0 Try later';
  const { event } = await world.open({ components: [{ component: 'api', status: 'MAJOR_OUTAGE' }] });
  await world.tried(event);
  await world.post(link);

  world.smtp.script = {};
  await world.skipWaits();
  expect(await world.settled(event)).toMatchObject({ sent: 1 });
  await world.services.pool.query(`SELECT graphile_worker.reschedule_jobs(array_agg(id), run_at => now())
    FROM graphile_worker.jobs WHERE task_identifier = 'forgetSparedAddresses'`);
  await expect.poll(() => world.deliveries(event), { timeout: 10_000 }).toMatchObject([{ address: null }]);
});
