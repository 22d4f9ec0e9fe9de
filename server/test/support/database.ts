import { randomBytes } from 'node:crypto';
import { inject, onTestFinished } from 'vitest';
import { createDatabaseIn, queryAt, TEMPLATE } from './cluster.ts';

/** The URL of a database that lasts as long as the running test. */
export async function testDatabase({ migrated = true } = {}) {
  const clusterUrl = inject('clusterUrl');
  const name = `test_${randomBytes(8).toString('hex')}`;
  const url = await createDatabaseIn(clusterUrl, name, migrated ? TEMPLATE : 'template0');
  onTestFinished(async () => void (await queryAt(clusterUrl, `DROP DATABASE ${name} WITH (FORCE)`)));
  return url;
}
