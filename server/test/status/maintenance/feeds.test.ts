import { expect, test } from 'vitest';
import { affecting, testShop } from '../shop.ts';
import { works } from './works.ts';

test("summary.json has Statuspage's shape and nothing internal, and the calendar follows changes", async () => {
  const shop = await testShop();
  const { schedule, step } = works(shop);
  await shop.mutate('componentGroupCreate', { project: 'shop', key: 'core', name: 'Core' });
  await shop.mutate('componentUpdate', { project: 'shop', component: 'db', group: 'core' });
  const [moved, calledOff] = [await schedule(), await schedule()];
  await step('Update', moved.id, { endsAt: '2036-03-30T05:00' });
  await step('Cancel', calledOff.id);
  await shop.update(await shop.open(), { status: 'RESOLVED' });
  await shop.open({
    title: 'A secret',
    internal: true,
    severity: 'CRITICAL',
    ...affecting({ web: 'MAJOR_OUTAGE' }),
  });
  const incident = await shop.open(affecting({ db: 'PARTIAL_OUTAGE' }));
  await shop.update(incident, { body: 'A secret note', internal: true });

  const response = await shop.app.inject('/status/shop/api/v2/summary.json');
  expect(response.headers['access-control-allow-origin']).toBe('*');
  expect(response.body).not.toContain('secret');
  const summary = response.json();
  expect(summary).toMatchObject({
    page: { name: 'Shop', time_zone: 'UTC' },
    status: { indicator: 'major', description: 'Partial System Outage' },
    components: [
      { name: 'API', status: 'operational', group: false, group_id: null },
      { name: 'WEB', status: 'operational' },
      { name: 'DB', status: 'partial_outage', group_id: summary.components[3].id },
      { name: 'Core', status: 'partial_outage', group: true, components: [shop.ids.db] },
    ],
    incidents: [{ id: incident, status: 'investigating', impact: 'major', components: [{ name: 'DB' }] }],
    scheduled_maintenances: [
      { id: moved.id, status: 'scheduled', scheduled_until: '2036-03-30T03:00:00.000Z' },
    ],
  });
  const threadFields =
    'id name status created_at updated_at monitoring_at resolved_at impact shortlink started_at page_id incident_updates components';
  const fields = [
    [summary.page, 'id name url time_zone updated_at'],
    [
      summary.components[0],
      'id name status created_at updated_at position description showcase group_id page_id group only_show_if_degraded',
    ],
    [summary.incidents[0], threadFields],
    [summary.scheduled_maintenances[0], `${threadFields} scheduled_for scheduled_until`],
    [
      summary.incidents[0].incident_updates[0],
      'id status body incident_id created_at updated_at display_at affected_components deliver_notifications custom_tweet tweet_id',
    ],
  ];
  for (const [object, names] of fields)
    expect(Object.keys(object)).toEqual(expect.arrayContaining(names.split(' ')));

  const calendar = await shop.app.inject('/status/shop/maintenance.ics');
  expect(calendar.headers['content-type']).toBe('text/calendar; charset=utf-8');
  const entries = calendar.body.split('BEGIN:VEVENT').slice(1);
  expect(entries.map((entry) => entry.match(/^(UID|SEQUENCE|DTEND|STATUS):.*/gm))).toEqual([
    [`UID:${moved.id}`, 'SEQUENCE:1', 'DTEND:20360330T030000Z', 'STATUS:CONFIRMED'],
    [`UID:${calledOff.id}`, 'SEQUENCE:1', 'DTEND:20360330T020000Z', 'STATUS:CANCELLED'],
  ]);
  expect((await shop.app.inject('/status/nope/maintenance.ics')).statusCode).toBe(404);
});
