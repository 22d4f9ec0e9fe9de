// No container engine runs in these tests. They run the commands of docker-compose.yml as plain processes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { throwawayCluster } from '../../server/src/platform/cluster/throwaway.ts';
import { expect, RUNNING, test } from '../support/belfry.ts';
import { repository } from '../support/process.ts';

const { app, worker, postgres } = parse(readFileSync(join(repository, 'docker-compose.yml'), 'utf8'), {
  merge: true,
}).services;

test('the app and two workers start on an empty database, and the health check follows the app', async ({
  belfry,
}) => {
  const database = await throwawayCluster();
  const port = belfry.env.BELFRY_PORT!;
  const env = {
    DATABASE_URL: database.url,
    BELFRY_SECRET_KEY: 'k'.repeat(32),
    BELFRY_PUBLIC_URL: 'https://status.example.com/belfry',
  };
  const [, , ...healthCheck] = app.healthcheck.test.map((word: string) => word.replace('4000', port));
  try {
    const running = [app, worker, worker].map(({ command }) =>
      belfry.run(process.execPath, ['bin/belfry.js', ...command], env),
    );
    await Promise.all(running.map((each) => each.printed(RUNNING)));
    expect(await belfry.run(process.execPath, healthCheck).ended).toBe(0);

    for (const each of running) each.signal('SIGTERM');
    expect(await Promise.all(running.map((each) => each.ended))).toEqual([0, 0, 0]);
    expect(await belfry.run(process.execPath, healthCheck).ended).toBe(1);
  } finally {
    await database.discard();
  }
});

test('only the app has a port, on loopback, so that the worker can be scaled and the database stays private', () => {
  expect(app.ports).toEqual([expect.stringMatching(/^127\.0\.0\.1:/)]);
  expect([worker.ports, worker.container_name, postgres.ports]).toEqual([undefined, undefined, undefined]);
});
