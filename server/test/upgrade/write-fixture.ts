// `npm run fixture`: adds this version's populated database to the fixtures.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { holdWaiting } from '../../src/ledger/held.ts';
import { findPostgres } from '../../src/platform/cluster/programs.ts';
import { packageRoot } from '../../src/platform/paths.ts';
import { contentsOf } from './contents.ts';
import { forgottenTables } from './empty-tables.ts';
import { populatedWorld } from './populate.ts';

test("writes this version's fixture", async () => {
  const { version } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
  const name = join(import.meta.dirname, 'fixtures', version);
  if (existsSync(`${name}.sql.gz`) || existsSync(`${name}.json`))
    throw new Error(`${version} has a fixture, which must never change. Raise the version in package.json.`);

  const { services, handedOut, open, mutate } = await populatedWorld();
  // Only a restore holds messages, so the backup test could not start from these.
  await services.db.$transaction(holdWaiting);
  await open({ title: 'Opened after a restore' });
  await mutate('eventPause', { event: (await open({ title: 'Paused' })).event });
  const url = services.settings.databaseUrl!;
  expect(forgottenTables(await contentsOf(url))).toEqual([]);
  // That table holds this machine's name.
  const leftOut = '--exclude-table-data="JournalFolder"';
  const args = ['--no-owner', '--no-privileges', '--rows-per-insert=100', leftOut, url];
  const dump = execFileSync(join(findPostgres()!, 'pg_dump'), args, { encoding: 'utf8' })
    // psql's own commands, and a setting that PostgreSQL before 17 lacks.
    .replace(/^(\\(un)?restrict .*|SET transaction_timeout.*)\n+/gm, '');

  writeFileSync(`${name}.sql.gz`, gzipSync(dump));
  writeFileSync(`${name}.json`, `${JSON.stringify(handedOut, null, 2)}\n`);
});
