import { expect, onTestFinished, test, vi } from 'vitest';
import { startJobRunner } from '../../src/platform/job-runner.ts';
import { enqueue } from '../../src/platform/jobs.ts';
import { testServices } from '../support/services.ts';

test('a job that ends while the database is away is recorded once it is back', async () => {
  const services = await testServices();
  const { pool, db } = services;
  const run = async () => {
    const connect = pool.connect.bind(pool);
    const away = vi.spyOn(pool, 'connect').mockImplementation((callback?: never) => {
      // Plain queries pass a callback; graphile-worker asks for a client.
      if (callback) return connect(callback);
      away.mockRestore();
      return Promise.reject(new Error('connect ENOENT'));
    });
    throw new Error('The job failed.');
  };
  const runner = await startJobRunner(services, { forgetEngagement: { run } });
  onTestFinished(() => runner.stop());
  await enqueue(db, 'forgetEngagement', {});

  await expect
    .poll(async () => (await pool.query('SELECT last_error, locked_at FROM graphile_worker.jobs')).rows)
    .toEqual([{ last_error: 'The job failed.', locked_at: null }]);
});
