import { expect, test } from 'vitest';
import { visitorWorld } from '../audience/subscribers/visitor.ts';
import { listOf, newList } from './support.ts';

const reader = 'reader@example.com';

test('an older opt-out or bounce does not undo a sign-up, and a newer one does', async () => {
  const world = await visitorWorld();
  const list = listOf(world);
  const plainOptOut = `email,status\n${reader},blocklisted`;
  const leave = async () =>
    world.mutate('subscriberUnsubscribe', { subscriber: (await world.stored(reader)).id });
  await world.join(reader);
  await list.import(`email,status\n${reader},bounced`);
  const bounced = await list.export();
  await leave();
  const left = await list.export();
  const leftWithoutTime = left.replace(/,[^,]*\r\n/g, '\r\n');
  expect(leftWithoutTime).not.toContain('unsubscribed_at');
  await world.join(reader);

  for (const csv of [left, leftWithoutTime, bounced, plainOptOut]) {
    expect(await list.import(csv)).toMatchObject({ outdated: 1, unsubscribed: 0, suppressed: 0 });
    expect(await list.states()).toEqual([`${reader} ACTIVE`]);
  }
  const today = new Date().toISOString().slice(0, 10);
  expect(await list.import(`email,unsubscribed_at\n${reader},${today}`)).toMatchObject({ unsubscribed: 1 });
  expect(await list.states()).toEqual(['null UNSUBSCRIBED']);
});

test("erasing someone takes them out of an import's report, and checking the file again does not bring them back", async () => {
  const world = await visitorWorld();
  const list = listOf(world);
  await world.subscribe(reader, 'removed@example.com', { phone: '+12025550100' });
  const csv = `channel,address,name,status
    email,Reader@Example.com,Distinct Name,maybe
    sms,+1 202 555 0100,Phone Owner,maybe
    email,stays@example.com,Stays,maybe
    email,new@example.com
    email,Gone <removed@example.com>,,maybe`;
  const upload = async (text: string) => {
    const { id } = (await list.file('imports', text)).json();
    await list.reaches(id, 'CHECKED');
    return id;
  };
  const finish = async (id: string) => {
    await world.mutate('subscriberImportStart', { import: id });
    await list.reaches(id, 'DONE');
  };
  const report = async (id: string) => (await list.file(`imports/${id}/refused.csv`)).body;
  const [done, waiting] = [await upload(csv), await upload(csv)];
  await finish(done);
  expect(await report(done)).toMatch(/Distinct Name[^]*Phone Owner[^]*Gone/);

  for (const address of [reader, '+12025550100'])
    await world.mutate('subscriberUnsubscribe', { subscriber: (await world.stored(address)).id });
  await world.mutate('subscriberRemove', { subscriber: (await world.stored('removed@example.com')).id });
  await finish(waiting);
  for (const id of [done, waiting])
    expect(await report(id)).toMatch(/\n2,.*has left.*\r\n3,.*has left.*\r\n4,.*Stays.*\r\n6,.*has left/);
  for (const text of [reader, 'Reader@', 'Distinct Name', '555 0100', 'Phone Owner', 'removed@'])
    expect(await world.tablesHolding(text), text).toEqual([]);
});

test("the manual's steps for listmonk keep a single opt-in list's members, and nobody who left", async () => {
  const world = await visitorWorld();
  const exportOf = (...people: string[]) =>
    [
      'uuid,email,name,attributes,status,created_at,updated_at',
      ...people.map((person) => {
        const [name, status = 'enabled'] = person.split(' ');
        const time = '2026-01-02 15:04:05.123 +0000 UTC';
        return `${crypto.randomUUID()},${name}@example.com,${name},{},${status},${time},${time}`;
      }),
    ].join('\n');

  const optIns = [
    [await newList(world), 'ACTIVE'],
    [await newList(world), 'UNCONFIRMED'],
  ] as const;
  for (const [list, ofUnconfirmed] of optIns) {
    await list.import(exportOf('left'), { state: 'UNSUBSCRIBED' });
    // One who left is "enabled" like the rest, so an unfiltered export holds them too.
    await list.import(exportOf('confirmed', 'left'));
    await list.import(exportOf('member', 'blocked blocklisted'), { state: ofUnconfirmed });
    expect(await list.states()).toEqual([
      'confirmed@example.com ACTIVE',
      `member@example.com ${ofUnconfirmed}`,
      'null UNSUBSCRIBED',
      'null UNSUBSCRIBED',
    ]);
  }
});
