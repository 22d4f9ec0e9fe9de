import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { backUp } from '../../src/cli/backup/dump.ts';
import { type Header, type Part, writeBackup } from '../../src/cli/backup/file.ts';
import { restore } from '../../src/cli/backup/restore.ts';
import { readMigrations } from '../../src/platform/migrate.ts';
import { queryAt } from '../support/cluster.ts';
import { contentsOf } from '../upgrade/contents.ts';
import { forgottenTables } from '../upgrade/empty-tables.ts';
import { emptyMachine, SECRET_KEY } from '../upgrade/machine.ts';
import { populatedWorld } from '../upgrade/populate.ts';

async function writeByHand(file: string, header: Partial<Header>, ...parts: Part[]) {
  const migrations = (await readMigrations()).map(({ name, checksum }) => ({ name, checksum }));
  await writeBackup(
    file,
    Readable.from([{ madeAt: '', secretKey: SECRET_KEY, migrations, ...header }, ...parts]),
  );
}

const BESIDE_THE_ROWS = `SELECT
  ARRAY(SELECT (task_identifier, run_at, key, priority)::text FROM graphile_worker.jobs ORDER BY id) AS jobs,
  ARRAY(SELECT payload::jsonb::text FROM graphile_worker._private_jobs ORDER BY id) AS payloads,
  ARRAY(SELECT (sequencename, last_value)::text FROM pg_sequences WHERE schemaname = 'public' ORDER BY 1) AS ids,
  ARRAY(SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f' ORDER BY 1) AS keys,
  ARRAY(SELECT (tgname, tgenabled)::text FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1) AS triggers`;

test('a restore gives back every row and job as of the moment the backup began, and overwrites nothing', async () => {
  const { services } = await populatedWorld();
  const source = services.settings.databaseUrl!;
  const { file, url, settings } = await emptyMachine();
  // Longer than any one piece of the file, with characters that straddle the pieces.
  await services.db.incidentUpdate.updateMany({ data: { body: '🔔ü\u2028'.repeat(30_000) } });
  const [rows, rest] = [await contentsOf(source), await queryAt(source, BESIDE_THE_ROWS)];
  expect(forgottenTables(rows), 'tables that upgrade/populate.ts leaves empty').toEqual([]);

  const writer = await services.pool.connect();
  await writer.query(`BEGIN; LOCK "Subscriber"; UPDATE "Subscriber" SET name = 'Changed meanwhile'`);
  const backingUp = backUp(services.settings, services.pool, file);
  const blocked = `SELECT FROM pg_locks WHERE NOT granted AND relation = '"Subscriber"'::regclass`;
  await expect.poll(async () => (await writer.query(blocked)).rowCount).toBeGreaterThan(0);
  await writer.query('COMMIT');
  writer.release();
  await backingUp;

  expect((await restore(settings, file)).waiting).toBeGreaterThan(0);
  const restored = await contentsOf(url);
  // All that differs is the hold on what was waiting, the record of the restore, and the old machines' data folders.
  expect({
    ...restored,
    Event: restored.Event.map((event) =>
      event.sending === 'HELD' ? { ...event, sending: 'RUNNING' } : event,
    ),
    AuditEntry: restored.AuditEntry.filter(({ action }) => action !== 'backupRestore'),
    Installation: restored.Installation.map((row) => ({ ...row, restoredAt: null })),
  }).toEqual({ ...rows, JournalFolder: [] });
  const entries = restored.AuditEntry.length - rows.AuditEntry.length;
  await queryAt(
    url,
    `SELECT setval('"AuditEntry_id_seq"', last_value - ${entries}) FROM "AuditEntry_id_seq"`,
  );
  expect(await queryAt(url, BESIDE_THE_ROWS)).toEqual(rest);
  expect(readFileSync(join(settings.dataDir, 'secret-key'), 'utf8').trim()).toBe(SECRET_KEY);

  await expect(backUp(services.settings, services.pool, file)).rejects.toThrow('exists already');
  await expect(restore(settings, file)).rejects.toThrow('The database is not empty');
  expect(await contentsOf(url)).toEqual(restored);
});

test("an older version's backup is brought up to date", async () => {
  const { file, url, settings } = await emptyMachine();
  const migrations = await readMigrations();
  await writeByHand(
    file,
    { migrations: migrations.slice(0, 1) },
    { table: 'Installation', text: '1\tcheck\n' },
  );
  await restore(settings, file);
  expect(await queryAt(url, 'SELECT FROM _prisma_migrations')).toHaveLength(migrations.length);
  expect((await contentsOf(url)).Installation).toMatchObject([{ keyCheck: 'check' }]);
});

test('a backup that cannot be used is refused with the cause, and leaves the database empty', async () => {
  const { folder, file, url, settings } = await emptyMachine();
  await writeByHand(
    file,
    {},
    { table: 'Installation', text: `1\t${randomBytes(2000).toString('hex')}\t\\N\n` },
  );
  const good = readFileSync(file);

  const bad: [Buffer, string][] = [
    [Buffer.alloc(0), 'is not a file that "belfry backup" made'],
    [Buffer.from('-- PostgreSQL database dump\n'), 'is not a file that "belfry backup" made'],
    [good.subarray(0, good.indexOf('\n') + 1), 'is cut short'],
    [good.subarray(0, 1000), 'is cut short'],
    [good.subarray(0, -1), 'is cut short'],
    [Buffer.from(good).fill(0, good.length - 8, good.length - 4), 'is damaged'],
  ];
  for (const [bytes, cause] of bad) {
    writeFileSync(join(folder, 'bad'), bytes);
    await expect(restore(settings, join(folder, 'bad'))).rejects.toThrow(cause);
  }
  await writeByHand(join(folder, 'newer'), { migrations: [{ name: '9999_future', checksum: '' }] });
  await expect(restore(settings, join(folder, 'newer'))).rejects.toThrow('newer than this Belfry');
  await expect(restore({ ...settings, secretKey: 'k'.repeat(32) }, file)).rejects.toThrow(
    "not this backup's key",
  );
  writeFileSync(join(folder, 'secret-key'), 'k'.repeat(32));
  await expect(restore({ ...settings, dataDir: folder }, file)).rejects.toThrow('holds another key');
  expect(existsSync(settings.dataDir)).toBe(false);

  await writeByHand(join(folder, 'halfway'), {}, { table: 'Installation', text: 'one\tcheck\t\\N\n' });
  await expect(restore(settings, join(folder, 'halfway'))).rejects.toThrow('The database refused');
  expect(await queryAt(url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);

  await restore(settings, file);
  expect(readdirSync(settings.dataDir)).toEqual(['secret-key']);
});
