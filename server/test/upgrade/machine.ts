import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { readSettings } from '../../src/cli/settings.ts';
import { queryAt } from '../support/cluster.ts';
import { testDatabase } from '../support/database.ts';
import { testServices } from '../support/services.ts';

export const SECRET_KEY = 'the-secret-key-of-every-test-fixture';

/** An empty data folder, and an empty database whose owner is no superuser, as at a hosting provider. */
export async function emptyMachine() {
  const folder = mkdtempSync(join(tmpdir(), 'belfry-backup-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const url = new URL(await testDatabase({ migrated: false }));
  const name = url.pathname.slice(1);
  await queryAt(url.href, `CREATE ROLE ${name} LOGIN; ALTER DATABASE ${name} OWNER TO ${name}`);
  url.username = name;
  const settings = readSettings({ DATABASE_URL: url.href, BELFRY_DATA_DIR: join(folder, 'data') });
  return { folder, file: join(folder, 'belfry.backup'), url: url.href, settings };
}

/** The populated database of version 0.1, not yet migrated. */
export async function releasedDatabase() {
  const url = await testDatabase({ migrated: false });
  await queryAt(url, gunzipSync(readFileSync(join(import.meta.dirname, 'fixtures/0.1.0.sql.gz'))).toString());
  return { url, ...(await testServices({ DATABASE_URL: url, BELFRY_SECRET_KEY: SECRET_KEY })) };
}
