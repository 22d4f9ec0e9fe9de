// `pnpm migration`. Each generated migration keeps a snapshot of the schema that it leads to, and the
// next is the difference from there. A migration without a snapshot is hand-written, and is left alone.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { fail } from '../scripts/shell.js';
import { schemaDiff } from './schema-diff.ts';

const SNAPSHOT = 'schema.snapshot';
const schemaFolder = fileURLToPath(new URL('schema', import.meta.url));
const migrationsFolder = fileURLToPath(new URL('migrations', import.meta.url));

const migrations = readdirSync(migrationsFolder)
  .filter((name) => /^\d{4}_/.test(name))
  .sort();
const generated = migrations.filter((name) => existsSync(join(migrationsFolder, name, SNAPSHOT)));

function snapshotOf(migration: string | undefined): string | null {
  return migration ? readFileSync(join(migrationsFolder, migration, SNAPSHOT), 'utf8') : null;
}

/** The schema's files as one, without comments or padding, so that it changes only when the models do. */
function presentSchema(): string {
  return readdirSync(schemaFolder)
    .filter((name) => name.endsWith('.prisma'))
    .sort()
    .flatMap((name) => readFileSync(join(schemaFolder, name), 'utf8').split('\n'))
    .filter((line) => !/^\s*(\/\/|$)/.test(line))
    .map(
      (line) => `${line.replace(/"(?:[^"\\]|\\.)*"|( +)/g, (match, padding) => (padding ? ' ' : match))}\n`,
    )
    .join('');
}

async function write(migration: string, previous: string | undefined): Promise<void> {
  const schema = presentSchema();
  const sql = (await schemaDiff(snapshotOf(previous), schema)) ?? fail('The schema has not changed.');
  mkdirSync(join(migrationsFolder, migration), { recursive: true });
  writeFileSync(join(migrationsFolder, migration, 'migration.sql'), `${sql.trimEnd()}\n`);
  writeFileSync(join(migrationsFolder, migration, SNAPSHOT), schema);
  console.log(`Wrote prisma/migrations/${migration}/migration.sql`);
}

const { values, positionals } = parseArgs({
  options: { amend: { type: 'boolean' }, check: { type: 'boolean' } },
  allowPositionals: true,
});
const [name] = positionals;

if (values.check) {
  const missing = await schemaDiff(snapshotOf(generated.at(-1)), presentSchema());
  if (missing) fail(`${missing}\nThe migrations lack the SQL above. Run: pnpm migration NAME`);
} else if (values.amend) {
  await write(generated.at(-1) ?? fail('There is no generated migration to amend.'), generated.at(-2));
} else if (name && /^[a-z0-9_]+$/.test(name)) {
  const number = parseInt(migrations.at(-1) ?? '0', 10) + 1;
  await write(`${String(number).padStart(4, '0')}_${name}`, generated.at(-1));
} else {
  fail('Usage: pnpm migration NAME (in lower case, such as add_notes) | --amend | --check');
}
