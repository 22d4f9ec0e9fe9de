import { expect, onTestFinished, test, vi } from 'vitest';
import { startJobRunner } from '../../src/platform/job-runner.ts';
import { enqueue } from '../../src/platform/jobs.ts';
import { testServices } from '../support/services.ts';
import { gate } from '../support/world.ts';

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

test("jobs go on after PostgreSQL refuses to record one's end while a long one is running", async () => {
  const services = await testServices();
  const { pool, db, logged } = services;
  await pool.query(`
    CREATE SEQUENCE deletions;
    CREATE FUNCTION refuse_once() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      IF nextval('deletions') = 1 THEN RAISE deadlock_detected; END IF;
      RETURN OLD;
    END $$;
    CREATE TRIGGER refuse_once BEFORE DELETE ON graphile_worker._private_jobs FOR EACH ROW EXECUTE FUNCTION refuse_once()`);
  const slowMayEnd = gate();
  const [slow, quick] = [vi.fn(() => slowMayEnd.opened), vi.fn(async () => undefined)];
  const runner = await startJobRunner(services, {
    eraseDeletedProjects: { run: slow },
    forgetEngagement: { run: quick },
  });
  onTestFinished(() => {
    slowMayEnd.open();
    return runner.stop();
  });
  await enqueue(db, 'eraseDeletedProjects', {});
  await expect.poll(() => slow).toHaveBeenCalled();

  await enqueue(db, 'forgetEngagement', {});
  await expect.poll(() => JSON.stringify(logged)).toContain('Failed to complete jobs');
  await enqueue(db, 'forgetEngagement', {});
  await expect.poll(() => quick.mock.calls.length).toBeGreaterThan(1);
});
