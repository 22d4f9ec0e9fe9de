import { expect, test } from 'vitest';
import { addresses, project, testWorld } from '../support/world.ts';
import { listOf, newList } from './support.ts';

test('an import sends nothing, and only its active rows hear of an incident', async () => {
  const world = await testWorld();
  const csv =
    'email,state\na@example.com,\nb@example.com,unconfirmed\nc@example.com,bounced\nd@example.com,unsubscribed';
  await listOf(world).import(csv);
  expect(await world.services.db.delivery.count()).toBe(0);

  expect(await world.settled((await world.open()).event)).toMatchObject({ total: 1, sent: 1 });
  expect(world.smtp.mailsTo('a@example.com')).toHaveLength(1);
});

test('an import changes those on the list only to record an opt-out or a bounce, as its dry run says', async () => {
  const world = await testWorld({ worker: false });
  const list = listOf(world);
  await world.subscribe({ email: 'kept@example.com', name: 'Kept', components: ['web'] });
  await list.import(
    'email,state\nleft@example.com,unsubscribed\nspam@example.com,complained\nleaves@example.com,\nbounces@example.com,',
  );
  const before = await list.people();
  const csv = `email,state,name,components
    kept@example.com,unconfirmed,Other,api
    left@example.com,active
    spam@example.com,bounced
    leaves@example.com,unsubscribed
    bounces@example.com,bounced
    twice@example.com,active
    TWICE@example.com,unsubscribed
    new@example.com
    new@example.com`;

  const foreseen = await list.import(csv, { dryRun: true });
  expect(foreseen).toMatchObject({ added: 2, inactive: 1, existing: 7, unsubscribed: 1, suppressed: 1 });
  expect(await list.people()).toEqual(before);

  expect(await list.import(csv)).toEqual(foreseen);
  expect(await list.states()).toEqual([
    'bounces@example.com SUPPRESSED',
    'kept@example.com ACTIVE',
    'new@example.com ACTIVE',
    ...Array(3).fill('null UNSUBSCRIBED'),
    'spam@example.com SUPPRESSED',
  ]);
  expect(await list.people('name components', 'startsWith: "kept"')).toEqual([
    { name: 'Kept', components: ['web'] },
  ]);
  expect(await list.people('suppression', 'startsWith: "spam"')).toEqual([{ suppression: 'COMPLAINT' }]);
});

test("a stranger's unconfirmed sign-up does not block an admin", async () => {
  const world = await testWorld({ worker: false });
  await world.subscribe('a@example.com');
  await world.services.db.subscriber.updateMany({
    data: { state: 'UNCONFIRMED', source: 'SIGN_UP', confirmedAt: null },
  });

  expect(await world.subscribe({ email: 'a@example.com', name: 'Ann' })).toEqual({ added: 1, existing: 0 });
  expect(await world.subscribers()).toMatchObject([{ name: 'Ann', state: 'ACTIVE' }]);
});

async function variedList() {
  const world = await testWorld({ worker: false });
  const list = listOf(world);
  await world.mutate('componentCreate', { project, key: 'old', name: 'Old' });
  await world.subscribe(
    ...addresses(40),
    { email: '=1+1@example.com', name: '=HYPERLINK("https://example.com")', components: ['api', 'web'] },
    { email: 'quote@example.com', name: '\'@Zoë; "Z", 😀', minSeverity: 'CRITICAL', topics: [] },
    { email: 'narrow@example.com', components: ['old'] },
    { phone: '+1 202 555 0100' },
  );
  await world.mutate('componentDelete', { project, component: 'old' });
  await list.import(`channel,address,state,suppression,language,time_zone,digest_hour,only_incidents,webhook_contact,webhook_format
    email,left@example.com,unsubscribed
    email,waits@example.com,unconfirmed,bounced
    email,spam@example.com,active,complained,de,Europe/Berlin,0,yes
    sms,+12025550101,active,stopped
    webhook,https://example.com/hook,active,,,,,,ops@example.com,belfry`);
  return { world, list };
}

const sorted = (people: object[]) => people.map((one) => JSON.stringify(one)).sort();

test('an export is complete, safe in a spreadsheet, and imports back to the same list anywhere', async () => {
  const { list } = await variedList();
  const [csv, people] = [await list.export(), await list.people()];
  expect(people).toHaveLength(49);
  expect(csv).not.toMatch(/(^|,)"?[=+@]/m);
  expect(csv).not.toContain('left@');

  expect(await list.import(csv)).toMatchObject({ added: 0, existing: 49, refused: 0 });
  expect(await list.people()).toEqual(people);

  const elsewhere = listOf(
    await testWorld({ worker: false, env: { BELFRY_SECRET_KEY: 'another-secret-key-that-only-tests-use' } }),
  );
  expect(await elsewhere.import(csv)).toMatchObject({ added: 49, refused: 0, notes: [] });
  expect(sorted(await elsewhere.people())).toEqual(sorted(people));
  expect(sorted((await elsewhere.export()).split('\r\n'))).toEqual(sorted(csv.split('\r\n')));
});

test('an exported opt-out holds in another project, before and after the address turns up there', async () => {
  const world = await testWorld({ worker: false });
  const first = listOf(world);
  await first.import('early@example.com\nlate@example.com\nunseen@example.com', { state: 'UNSUBSCRIBED' });
  const optOuts = await first.export();
  const threeHaveLeft = Array(3).fill('null UNSUBSCRIBED');

  const second = await newList(world);
  await second.import('early@example.com');
  const counts = { added: 2, inactive: 2, existing: 1, unsubscribed: 1 };
  expect(await second.import(optOuts, { dryRun: true })).toMatchObject(counts);
  expect(await second.import(optOuts)).toMatchObject(counts);
  expect(await second.import('late@example.com', { dryRun: true })).toMatchObject({ added: 0 });
  const late = { project: second.project, subscribers: [{ email: 'Late@example.com' }] };
  expect(await world.mutate('subscribersAdd', late, 'added')).toEqual({ added: 0 });
  expect(await second.import(optOuts)).toMatchObject({ added: 0, existing: 3 });
  expect(await second.states()).toEqual(threeHaveLeft);

  const third = await newList(world);
  await third.import(await second.export());
  expect(await third.import('early@example.com late@example.com unseen@example.com')).toMatchObject({
    added: 0,
  });
  expect(await third.states()).toEqual(threeHaveLeft);
  expect(await world.services.db.recipient.count({ where: { address: { not: null } } })).toBe(0);
});

test("other tools' headers for consent are understood, and their ways to write nothing", async () => {
  const list = listOf(await testWorld({ worker: false }));
  const columns = [
    ['Email Opt Out', '0', '1'],
    ['HasOptedOutOfEmail', 'false', 'true'],
    ['Unsubscribed from all email', '', 'true'],
    ['Email Bounced Date', 'NaT', '2026-01-31'],
    ['email_verified', 'true', 'false'],
    ['Subscribed to newsletter', 'oui', 'non'],
    ['unsubscribed', 'FAUX', 'VRAI'],
    ['unsubscribed_at', '0000-00-00 00:00:00', '2026-01-31 14:00:00'],
    ['bounced_at', '0001-01-01T00:00:00Z', '2026-01-31T14:00:00Z'],
    ['confirmed_at', '2026-01-31', '0000-00-00'],
    ['confirmed_at', '1769868000', '0'],
  ];
  for (const [header, willing, unwilling] of columns) {
    const inactive = async (cell: string) =>
      (await list.import(`email,${header}\na@example.com,${cell}`, { dryRun: true })).inactive;
    expect.soft([await inactive(willing), await inactive(unwilling)], header).toEqual([0, 1]);
  }
  for (const csv of [
    'Unsubscribed\na@example.com',
    'Bounced\na@example.com',
    'Opted out,Name\na@example.com,Reader',
  ]) {
    expect.soft(await list.import(csv, { dryRun: true }), csv).toMatchObject({ inactive: 1 });
  }
  const withLinks = 'email,unsubscribe_url\na@example.com,https://example.com/leave';
  expect(await list.import(withLinks)).toMatchObject({ added: 1, inactive: 0 });
});

test('an opt-out in a JSON field that the first object lacks is never read as consent', async () => {
  const list = listOf(await testWorld({ worker: false }));
  const left = { email: 'left@example.com', unsubscribed_at: '2026-01-31' };
  const after = (first: object[]) => list.import(JSON.stringify([...first, left]), { dryRun: true });

  expect(await after([{ email: 'a@example.com' }])).toMatchObject({ added: 2, inactive: 1 });
  const long = addresses(20).map((email) => ({ email, note: 'x'.repeat(10_000) }));
  expect(await after(long)).toMatchObject({
    added: 20,
    refusedRows: [{ cause: expect.stringContaining('"unsubscribed_at"') }],
  });
});
