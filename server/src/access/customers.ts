import { Prisma } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';

/** What is known of a reader: an address that they have proved, and what their sign-on provider said of them. */
export interface Customer {
  address: string | null;
  claims?: unknown;
}

/** The ids of the customer groups that someone is in, sorted. */
export async function groupsOf(
  db: Transaction,
  projectId: string,
  { address, claims }: Customer,
): Promise<string[]> {
  const ids = groupsOfSql(
    projectId,
    Prisma.sql`${address}::text`,
    Prisma.sql`${JSON.stringify(claims ?? {})}::jsonb`,
  );
  const [row] = await db.$queryRaw<[{ ids: string[] }]>`SELECT ${ids}::text[] AS ids`;
  return row.ids;
}

/**
 * The same as a `uuid[]` expression, for each row of a query. `address` is text and `claims` is jsonb, and either may be
 * null. A claim that holds a list matches by each of its items.
 */
export function groupsOfSql(projectId: string, address: Prisma.Sql, claims: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`ARRAY(
    SELECT DISTINCT customer_rule."groupId"
    FROM (
      SELECT 'ADDRESS'::"CustomerRuleKind", lower(${address})
      UNION ALL SELECT 'DOMAIN', nullif(lower(split_part(${address}, '@', -1)), lower(${address}))
      UNION ALL SELECT 'CLAIM', claim.key || '=' || (claim_item #>> '{}')
        FROM jsonb_each(${claims}) claim, jsonb_path_query(claim.value, 'lax $[*]') claim_item
    ) trait (kind, value)
    JOIN "CustomerRule" customer_rule USING (kind, value)
    JOIN "CustomerGroup" customer_group ON customer_group.id = customer_rule."groupId"
    WHERE customer_group."projectId" = ${projectId}::uuid
    ORDER BY 1)`;
}
