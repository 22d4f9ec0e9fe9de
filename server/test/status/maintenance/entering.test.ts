import { expect, test } from 'vitest';
import { readTime } from '../../../src/status/maintenance/window.ts';
import { testShop } from '../shop.ts';
import { works } from './works.ts';

test.each([
  ['2036-07-01T10:00', 'Asia/Shanghai', '2036-07-01T02:00Z'],
  ['2036-07-01 10:00:30', 'Asia/Kathmandu', '2036-07-01T04:15:30Z'],
  ['2036-07-01T10:00:00.000Z', 'Asia/Shanghai', '2036-07-01T10:00Z'],
  ['2036-03-30T03:00', 'Europe/Berlin', '2036-03-30T01:00Z'],
  ['2036-10-26T02:30+02:00', 'Europe/Berlin', '2036-10-26T00:30Z'],
  ['2036-10-26T02:30+01:00', 'Europe/Berlin', '2036-10-26T01:30Z'],
])('%s in %s is %s', (text, zone, instant) => {
  expect(readTime(text, zone, 'startsAt')).toEqual(new Date(instant));
});

test.each([
  ['2036-03-30T02:30', 'Europe/Berlin', 'skip this time'],
  ['2036-10-05T02:15', 'Australia/Lord_Howe', 'skip this time'],
  ['2036-10-26T02:30', 'Europe/Berlin', '+02:00 or +01:00'],
  ['2036-02-30T10:00', 'UTC', 'Use a date and time'],
  ['2036-07-01', 'UTC', 'Use a date and time'],
  ['10:00', 'UTC', 'Use a date and time'],
])('%s in %s is refused', (text, zone, message) => {
  expect(() => readTime(text, zone, 'startsAt')).toThrow(message);
});

test('mistakes are reported at their field, and only responders of the project may act', async () => {
  const shop = await testShop();
  const { schedule, mistakes, step } = works(shop);
  const cases = [
    [{ endsAt: '2036-03-30T01:00' }, 'endsAt'],
    [{ endsAt: '2038-03-30T01:00' }, 'endsAt'],
    [{ startsAt: '2035-03-30T01:00', endsAt: '2035-03-30T04:00' }, 'endsAt'],
    [{ timeZone: 'Mars/Olympus' }, 'timeZone'],
    [{ components: ['api', 'nope'] }, 'components.1'],
    [{ title: ' ' }, 'title'],
  ] as const;
  for (const [given, field] of cases)
    expect(await mistakes(given)).toMatchObject([{ field: field.split('.') }]);
  expect(await shop.services.db.maintenance.count()).toBe(0);

  const { id } = await schedule();
  const refusal = async (name: string, given = {}, caller: Pick<typeof shop, 'attempt'> = shop) =>
    (await caller.attempt(`maintenance${name}`, { maintenance: id, ...given })).userErrors.map(
      ({ code, field }: { code: string; field: string[] }) => `${code} ${field}`,
    );
  await shop.mutate('projectCreate', { slug: 'other', name: 'Other' });
  for (const key of [await shop.keyFor('shop', 'VIEWER'), await shop.keyFor('other', 'ADMIN')])
    expect(await refusal('Cancel', {}, shop.as(key))).toEqual(['NOT_FOUND maintenance']);
  expect(await refusal('Update', { body: ' ', notify: true })).toEqual(['REQUIRED body']);
  expect(await refusal('Complete')).toEqual(['NOT_ALLOWED maintenance']);
  expect(await refusal('Update', { startsAt: '2036-03-01T10:00' })).toEqual(['INVALID startsAt']);
  expect(await refusal('Start', {}, shop.as(await shop.keyFor('shop', 'RESPONDER')))).toEqual([]);
  expect(await refusal('Update', { startsAt: '2036-03-25T10:00' })).toEqual(['NOT_ALLOWED startsAt']);
  await step('Complete', id);
  for (const name of ['Update', 'Start', 'Complete', 'Cancel'])
    expect(await refusal(name)).toEqual(['NOT_ALLOWED maintenance']);
});

test('an update tells people when the window or components change or it has words, and never for a correction', async () => {
  const { schedule, step } = works(await testShop());
  const [first, repeat] = [
    await schedule({ idempotencyKey: 'upgrade' }),
    await schedule({ idempotencyKey: 'upgrade' }),
  ];
  expect(repeat).toEqual(first);

  const cases = [
    [{ title: 'Database upgrades', impact: 'Read-only.' }, false],
    [{ startsAt: '2036-03-30T08:00', timeZone: 'Asia/Shanghai', components: ['api'] }, false],
    [{ body: 'A detail.', notify: false }, false],
    [{ body: 'News.' }, true],
    [{ impact: 'Down.', notify: true }, true],
    [{ endsAt: '2036-03-30T12:00', notify: false }, true],
    [{ components: ['api', 'db'] }, true],
  ] as const;
  for (const [given, tells] of cases)
    expect([given, (await step('Update', first.id, given)).event !== null]).toEqual([given, tells]);
});

test('maintenance is recorded silently and backdated, and one that has begun is told once', async () => {
  const shop = await testShop();
  const { schedule, step, at, spans, told } = works(shop);
  const past = await schedule({ startsAt: '2036-01-05T22:00', endsAt: '2036-01-05T23:30', silent: true });
  expect(past.status).toBe('COMPLETED');
  expect(await spans()).toEqual([
    ['UNDER_MAINTENANCE', '2036-01-05T21:00:00.000Z', '2036-01-05T22:30:00.000Z'],
  ]);
  expect((await shop.statuses()).api).toBe('OPERATIONAL');

  const [quiet, calledOff] = [await schedule({ silent: true }), await schedule({ silent: true })];
  await step('Update', quiet.id, { body: 'Longer.', endsAt: '2036-03-30T05:00' });
  await step('Cancel', calledOff.id);
  await at('2036-03-30T01:00Z');
  await at('2036-03-30T06:00Z');
  expect(await shop.events()).toEqual([]);

  const begun = await schedule({ startsAt: '2036-03-30T05:30Z', endsAt: '2036-03-30T07:00Z' });
  await at('2036-03-30T06:01Z');
  expect(await told(begun.id)).toEqual(['started']);
  expect((await spans()).at(-1)).toEqual(['UNDER_MAINTENANCE', begun.startsAt, undefined]);
});
