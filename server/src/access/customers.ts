import { Prisma } from '../generated/prisma/client.ts';

/**
 * A `uuid[]` expression: the customer groups that someone is in, sorted. `address` is text and `claims` is jsonb, and
 * either may be null. A claim that holds a list matches by each of its items.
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
