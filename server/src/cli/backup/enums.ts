import type { Migration } from '../../platform/migrate.ts';

const CREATED = /(CREATE TYPE "(\w+)" AS ENUM \([^)]*)\)/g;
const ADDED = /ALTER TYPE "(\w+)" ADD VALUE ('\w+');/g;

/**
 * Rewrites migrations that are to run in one transaction, so that each enum is created with all its values.
 * PostgreSQL before 17 refuses to use a value in the transaction that added it to an enum.
 */
export function withWholeEnums(migrations: Migration[]): Migration[] {
  const added = migrations.flatMap(({ sql }) => [...sql.matchAll(ADDED)]);
  const addedTo = (type: string): string[] =>
    added.filter(([, name]) => name === type).map(([, , value]) => value!);
  return migrations.map((migration) => ({
    ...migration,
    sql: migration.sql
      .replace(ADDED, '')
      .replace(CREATED, (_whole, start: string, type: string) => `${[start, ...addedTo(type)].join(', ')})`),
  }));
}
