import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkSearch } from '../../src/cli/doctor/database.ts';
import {
  applyMigration,
  historyOf,
  migrate,
  readMigrations,
  whileMigrating,
} from '../../src/platform/migrate.ts';
import { packageRoot } from '../../src/platform/paths.ts';
import { testDatabase } from '../support/database.ts';
import { testServices } from '../support/services.ts';

async function emptyDatabase() {
  return (await testServices({ DATABASE_URL: await testDatabase({ migrated: false }) })).pool;
}

function folderOf(migrations: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'belfry-migrations-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, sql] of Object.entries(migrations)) {
    mkdirSync(join(folder, name));
    writeFileSync(join(folder, name, 'migration.sql'), sql);
  }
  return folder;
}

const first = { '0001_notes': 'CREATE TABLE notes (text text)' };
const second = { '0002_greeting': "INSERT INTO notes VALUES ('hello; world')" };

describe('migrating', () => {
  test('applies each migration once and in order, however many migrate at once', async () => {
    const pool = await emptyDatabase();
    const folder = folderOf({ ...second, ...first });
    await Promise.all([1, 2, 3, 4].map(() => migrate(pool, folder)));
    expect((await pool.query('SELECT text FROM notes')).rows).toEqual([{ text: 'hello; world' }]);
  });

  test('a migration that fails leaves nothing behind, and can be tried again', async () => {
    const pool = await emptyDatabase();
    const broken = { '0002_greeting': "INSERT INTO notes VALUES ('half'); SELECT 1 / 0" };
    await expect(migrate(pool, folderOf({ ...first, ...broken }))).rejects.toThrow(
      /0002_greeting.*division by zero/,
    );

    await migrate(pool, folderOf({ ...first, ...second }));
    expect((await pool.query('SELECT text FROM notes')).rows).toEqual([{ text: 'hello; world' }]);
  });

  test('a user who may not create extensions goes without the trigram indexes, until they are added as the manual says', async () => {
    const url = new URL(await testDatabase({ migrated: false }));
    const name = url.pathname.slice(1);
    const { pool } = await testServices({ DATABASE_URL: url.href });
    await pool.query(`CREATE ROLE ${name}; ALTER DATABASE ${name} OWNER TO ${name}`);

    const migrations = await readMigrations();
    await whileMigrating(pool, async (client) => {
      await client.query(`SET ROLE ${name}`);
      for (const migration of migrations) {
        if (migration.sql.includes('CREATE EXTENSION'))
          await client.query(`REVOKE CREATE ON DATABASE ${name} FROM ${name}`);
        await applyMigration(client, migration);
      }
    });
    expect(await historyOf(pool)).toHaveLength(migrations.length);
    expect((await pool.query(`SELECT FROM pg_indexes WHERE indexdef LIKE '%trgm%'`)).rowCount).toBe(0);
    expect(await checkSearch(pool)).toMatchObject([{ verdict: 'note' }]);

    const manual = readFileSync(join(packageRoot, 'docs/performance.md'), 'utf8');
    for (const statement of manual.match(/^CREATE [^;]+;/gm)!) await pool.query(statement);
    expect(await checkSearch(pool)).toEqual([]);
  });

  test('refuses a database that is newer than the program', async () => {
    const pool = await emptyDatabase();
    await migrate(pool, folderOf({ ...first, ...second }));
    await expect(migrate(pool, folderOf(first))).rejects.toThrow(/newer than this Belfry.*0002_greeting/);
  });

  test('refuses a migration that changed after it was applied', async () => {
    const pool = await emptyDatabase();
    await migrate(pool, folderOf(first));
    const changed = folderOf({ '0001_notes': 'CREATE TABLE notes (title text)' });
    await expect(migrate(pool, changed)).rejects.toThrow('0001_notes was changed');
  });
});
