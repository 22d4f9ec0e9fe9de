import { expect, test } from 'vitest';
import { project, testWorld, type TestWorld } from '../support/world.ts';

/** The mails so far, each of which must refer to all before it. */
async function thread({ smtp }: TestWorld) {
  const mails = await Promise.all(smtp.mails.map((mail) => mail.parse()));
  for (const [index, { references }] of mails.entries())
    expect(references!.split(' ').slice(1)).toEqual(mails.slice(0, index).map(({ messageId }) => messageId));
  return mails;
}

test('good news has a subject of its own, in the same thread', async () => {
  const world = await testWorld();
  await world.subscribe('reader@example.com');
  const { incident, event } = await world.open({ severity: 'CRITICAL' });
  await world.settled(event);
  await world.settled((await world.resolve(incident)).event);
  expect((await thread(world)).map(({ subject }) => subject)).toEqual([
    '[Critical] Shop: Checkout fails',
    '[Resolved] Shop: Checkout fails',
  ]);
});

test('a rescheduling gives the old and the new time, in the same thread', async () => {
  const world = await testWorld();
  await world.subscribe('reader@example.com');
  async function tell(mutation: string, input: object) {
    const { maintenance, event } = await world.mutate(mutation, input, 'maintenance { id } event { id }');
    await world.settled(event.id);
    return maintenance.id;
  }
  const on = (day: string) => ({ startsAt: `2036-07-${day}T10:00`, endsAt: `2036-07-${day}T11:00` });
  const maintenance = await tell('maintenanceSchedule', {
    project,
    title: 'Upgrade',
    body: 'Soon.',
    ...on('01'),
  });
  await tell('maintenanceUpdate', { maintenance, ...on('08') });
  await tell('maintenanceUpdate', { maintenance, endsAt: '2036-07-08T12:00' });
  await tell('maintenanceUpdate', { maintenance, body: 'Still on.' });

  const mails = await thread(world);
  expect(mails.map(({ subject }) => subject)).toEqual([
    '[Maintenance] Shop: Upgrade, 1 Jul 2036',
    '[Maintenance rescheduled] Shop: Upgrade, now 8 Jul 2036, 10:00 UTC (was 1 Jul 2036, 10:00 UTC)',
    '[Maintenance rescheduled] Shop: Upgrade, now until 8 Jul 2036, 12:00 UTC (was 8 Jul 2036, 11:00 UTC)',
    '[Maintenance] Shop: Upgrade, 8 Jul 2036',
  ]);
  expect(mails[1].text).toContain('Start: 8 Jul 2036, 10:00 UTC (was 1 Jul 2036, 10:00 UTC)');
  expect(mails[2].text).toContain(
    'Start: 8 Jul 2036, 10:00 UTC\nEnd: 8 Jul 2036, 12:00 UTC (was 8 Jul 2036, 11:00 UTC)',
  );
});
