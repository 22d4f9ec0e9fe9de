import { expect, test } from 'vitest';
import { inTurn, Turns } from '../../src/platform/turns.ts';

test('callers are served in rotation, each in its own order, and a failure passes the turn on', async () => {
  const services = { turns: new Turns() };
  const served: string[] = [];
  const calls = ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1'].map((call) =>
    inTurn(services, { name: 'shop', caller: call[0] }, async () => {
      served.push(call);
      if (call === 'b1') throw new Error('It failed.');
    }),
  );
  await Promise.allSettled(calls);
  expect(served).toEqual(['a1', 'a2', 'b1', 'c1', 'a3', 'b2', 'a4']);
});
