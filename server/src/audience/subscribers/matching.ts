import { kindOf } from '../../events/catalogue.ts';
import { type Event, Prisma } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';

/** A range of one project's subscriber ids. */
export interface Page {
  after: number;
  through: number;
  isLast: boolean;
}

/**
 * The one definition of which subscribers hear of an event: an SQL expression, over a subscriber `s` and their
 * recipient `r`, that names the rule which leaves them out, or is null if they are told.
 */
export function whyLeftOut(event: Event): Prisma.Sql {
  const heardBefore = Prisma.sql`
    SELECT FROM "Delivery"
    WHERE "recipientId" = s.id AND "threadId" = ${event.threadId}::uuid AND sequence < ${event.sequence} OFFSET 0`;
  const filters =
    kindOf(event).part === 'closing'
      ? Prisma.sql`WHEN NOT EXISTS (${heardBefore}) THEN 'NOT_TOLD_BEFORE'`
      : Prisma.sql`
        WHEN s."confirmedAt" > ${event.createdAt} THEN 'JOINED_LATER'
        WHEN ${event.severity}::"Severity" > s."minSeverity" THEN 'BELOW_SEVERITY'
        WHEN s.follows <> '{}' AND ${event.scope.length > 0} AND NOT s.follows && ${event.scope}::uuid[]
          THEN 'OTHER_COMPONENTS'`;
  return Prisma.sql`CASE
    WHEN s.state <> 'ACTIVE' THEN s.state::text
    WHEN r.suppression IS NOT NULL THEN 'SUPPRESSED'
    ${filters} END`;
}

export async function nextPage(tx: Transaction, event: Event, size: number): Promise<Page> {
  const after = event.crowdCursor;
  const [page] = await tx.$queryRaw<{ through: number | null; count: number }[]>`
    SELECT max(id) AS through, count(*)::int AS count FROM (
      SELECT id FROM "Subscriber" WHERE "projectId" = ${event.projectId}::uuid AND id > ${after} ORDER BY id LIMIT ${size}
    ) page`;
  return { after, through: page?.through ?? after, isLast: page?.count !== size };
}

/** A query for `addDeliveries`. */
export function matchingSubscribers(event: Event, page: Page): Prisma.Sql {
  return Prisma.sql`
    SELECT s.id AS "recipientId", 'SUBSCRIBER'::"DeliveryReason" AS reason, NULL::jsonb AS grounds
    FROM "Subscriber" s, LATERAL (SELECT suppression FROM "Recipient" WHERE id = s.id LIMIT 1) r
    WHERE s."projectId" = ${event.projectId}::uuid AND s.id > ${page.after} AND s.id <= ${page.through}
      AND ${whyLeftOut(event)} IS NULL`;
}
