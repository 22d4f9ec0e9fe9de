import pg from 'pg';
import { expect, it, onTestFinished, vi } from 'vitest';
import { testWorld } from '../../support/world.ts';
import { firing, message, resolved } from './messages.ts';
import { alertSource, statusesOf } from './support.ts';

it('takes in an alert group with few round trips to the database', async () => {
  const world = await testWorld({ worker: false });
  const { post } = await alertSource(world);
  const query = vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => query.mockRestore());

  async function statementsFor(alert: { status: string }) {
    query.mockClear();
    expect(await post(message([alert]))).toBe(200);
    return query.mock.calls.length;
  }
  const down = firing('a', 0, { component: 'api' });
  const counts = {
    opening: await statementsFor(down),
    repeat: await statementsFor(down),
    recovery: await statementsFor(resolved('a')),
  };

  expect(await statusesOf(world)).toEqual(['RESOLVED']);
  // docs/performance.md says what each is for.
  expect(counts).toEqual({ opening: 36, repeat: 11, recovery: 31 });
});
