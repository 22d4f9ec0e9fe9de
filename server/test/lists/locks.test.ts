import { expect, test } from 'vitest';
import { unsubscribeAll } from '../../src/audience/subscribers/leave.ts';
import { project, testWorld } from '../support/world.ts';

test('a list that is imported or added does not deadlock with a change to many of its people', async () => {
  const world = await testWorld({ worker: false });
  const { db } = world.services;
  const imported = (first: string, second: string) =>
    world.mutate('subscribersImport', {
      project,
      csv: `email,state\n${second},unsubscribed\n${first},active\n`,
    });
  const added = (first: string, second: string) => world.subscribe(second, first);

  for (const [index, bring] of [imported, added].entries()) {
    const emails = [`first${index}@example.com`, `second${index}@example.com`] as const;
    await world.subscribe(...emails);
    const [first, second] = await db.recipient.findMany({
      where: { address: { in: [...emails] } },
      orderBy: { id: 'asc' },
    });
    const { brought } = await db.$transaction(async (tx) => {
      await unsubscribeAll(tx, [first.id]);
      const brought = bring(...emails);
      await expect.poll(world.waitingForLocks).toBe(1);
      await unsubscribeAll(tx, [second.id]);
      return { brought };
    });
    await brought;
  }
  expect(await db.subscriber.count({ where: { state: 'UNSUBSCRIBED' } })).toBe(4);
});
