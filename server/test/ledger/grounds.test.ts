import { expect, test } from 'vitest';
import { groundsOf } from '../../src/ledger/grounds.ts';
import { addMember, planAll } from '../insight/random-project.ts';
import { testWorld } from '../support/world.ts';

test("one audience's grounds do not pass for another's", () => {
  const row = { grounds: { why: 'It is the extra address of API.', components: ['api'] } };
  expect(groundsOf('COPY', row)).toEqual(row.grounds);
  expect(() => groundsOf('ROUTE', row)).toThrow(/ROUTE delivery are damaged.*closings/s);
  expect(() => groundsOf('MEMBER', { grounds: null })).toThrow('damaged');
  expect(groundsOf('SUBSCRIBER', { grounds: null })).toBeNull();
});

test('a delivery with damaged grounds is not sent, and holds up nobody else', async () => {
  const world = await testWorld({ worker: false });
  const { db } = world.services;
  const damaged = await addMember(world, 'damaged@example.com');
  await addMember(world, 'sound@example.com');
  await world.open();
  await planAll(world);
  const { id } = await db.delivery.findFirstOrThrow({
    where: { grounds: { path: ['memberId'], equals: damaged.id } },
  });
  await db.delivery.update({ where: { id }, data: { grounds: { why: 'The rest is missing.' } } });
  await world.addWorker();

  await expect
    .poll(() => db.delivery.findUnique({ where: { id } }))
    .toMatchObject({ state: 'PENDING', cause: expect.stringContaining('could not be prepared') });
  await expect.poll(() => world.smtp.mails.map(({ to }) => to)).toEqual(['sound@example.com']);
});
