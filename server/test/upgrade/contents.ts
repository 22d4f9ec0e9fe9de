import { queryAt } from '../support/cluster.ts';

/** Every row of every table, by the table's name. */
export async function contentsOf(databaseUrl: string): Promise<Record<string, Record<string, unknown>[]>> {
  const tables = await queryAt(
    databaseUrl,
    "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'",
  );
  const selects = tables.map(
    ({ name }) => `(SELECT coalesce(jsonb_agg(t ORDER BY t::text), '[]') FROM "${name}" t) AS "${name}"`,
  );
  return (await queryAt(databaseUrl, `SELECT ${selects.join(', ')}`))[0];
}
