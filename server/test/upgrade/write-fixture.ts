// `npm run fixture`: adds this version's populated database to the fixtures.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test } from 'vitest';
import { findPostgres } from '../../src/platform/cluster/programs.ts';
import { packageRoot } from '../../src/platform/paths.ts';
import { populatedWorld } from './populate.ts';

test("writes this version's fixture", async () => {
  const { services, handedOut } = await populatedWorld();
  const args = ['--no-owner', '--no-privileges', '--rows-per-insert=100', services.settings.databaseUrl!];
  const dump = execFileSync(join(findPostgres()!, 'pg_dump'), args, { encoding: 'utf8' })
    // psql's own commands, and a setting that PostgreSQL before 17 lacks.
    .replace(/^(\\(un)?restrict .*|SET transaction_timeout.*)\n+/gm, '');

  const { version } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
  const name = join(import.meta.dirname, 'fixtures', version);
  writeFileSync(`${name}.sql.gz`, gzipSync(dump));
  writeFileSync(`${name}.json`, `${JSON.stringify(handedOut, null, 2)}\n`);
});
