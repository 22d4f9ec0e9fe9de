// Who an outsider is to a project: whether its page lets them in, and which customer groups they are in.
import { groupsOfSql } from '../../access/customers.ts';
import { kindOf } from '../../events/catalogue.ts';
import { groupsNeeded, restrictionsNow, restrictionsOf } from '../../events/restrictions.ts';
import { viewOf } from '../../events/views.ts';
import type { GroupIds } from '../../events/visibility.ts';
import { type Event, Prisma, type Project } from '../../generated/prisma/client.ts';
import type { ClaimedDelivery, ClaimedStanding } from '../../ledger/claim.ts';
import type { Transaction } from '../../platform/database.ts';
import { groupBy } from '../../platform/group-by.ts';

export type Standing = Pick<ClaimedStanding, 'hasAccess' | 'groupIds'>;

/** The rules that keep an event from an outsider who wants it. */
export const barredReasons = {
  NO_PAGE_ACCESS: 'The page was private, and they had no access to it.',
  OTHER_CUSTOMERS: 'It was only for customer groups that they were not in.',
  STILL_APPLIES: 'It was only for those who could no longer see the notice, and they still could.',
};

/**
 * An SQL expression over a subscriber `s` and their recipient `r`: the e-mail address that they are judged by. That is
 * the viewer's who signed up a browser or number, or the contact's of a webhook or chat channel, or else their own.
 */
export const judgedBy = Prisma.sql`coalesce(s."signedUpAs", s.contact, CASE WHEN r.channel = 'email' THEN r.address END)`;

/** A `uuid[]` expression: the groups of an address, by the claims that it last signed in with. */
export function groupsAt(projectId: string, address: Prisma.Sql): Prisma.Sql {
  const claims = Prisma.sql`(
    SELECT claims FROM "Viewer" WHERE "projectId" = ${projectId}::uuid AND address = ${address}
      AND issuer = (SELECT issuer FROM "ViewerRules" WHERE "projectId" = ${projectId}::uuid))`;
  return groupsOfSql(projectId, address, claims);
}

/** An SQL condition: the address could open the project's page, were that private. */
export function hasAccessAt(projectId: string, address: Prisma.Sql): Prisma.Sql {
  const rules = Prisma.sql`"ViewerRules" WHERE "projectId" = ${projectId}::uuid`;
  return Prisma.sql`coalesce(
    split_part(${address}, '@', 2) IN (SELECT unnest(domains) FROM ${rules})
    OR ${address} IN (SELECT unnest(addresses) FROM ${rules})
    OR ${address} IN (SELECT email FROM "Member" WHERE "deactivatedAt" IS NULL AND (owner OR id IN (
      SELECT "memberId" FROM "Membership" WHERE "projectId" = ${projectId}::uuid AND "deactivatedAt" IS NULL)))
    OR EXISTS (SELECT FROM "Viewer" WHERE "projectId" = ${projectId}::uuid AND address = ${address}
      AND issuer = (SELECT issuer FROM ${rules} AND "admitsAllSignedOn"))
    OR ${groupsAt(projectId, address)} <> '{}', false)`;
}

/** An SQL expression over `s` and `r`: the rule that keeps the event from them, or null. */
export function whyBarred(event: Event): Prisma.Sql {
  const { projectId } = event;
  const restrictions = restrictionsOf(event);
  const needed = groupsNeeded(restrictions).map((ids) => Prisma.sql`ids && ${ids}::uuid[]`);
  const rules = [];
  if (restrictions?.isPrivate)
    rules.push(Prisma.sql`WHEN NOT ${hasAccessAt(projectId, judgedBy)} THEN 'NO_PAGE_ACCESS'`);
  // A retraction follows what was sent, whoever may see the notice now.
  if (needed.length > 0 && !viewOf(event).retraction) {
    const sees = Prisma.sql`(SELECT ${Prisma.join(needed, ' AND ')}
      FROM (SELECT ${groupsAt(projectId, judgedBy)} AS ids OFFSET 0) own)`;
    rules.push(
      kindOf(event).isParting
        ? Prisma.sql`WHEN ${sees} THEN 'STILL_APPLIES'`
        : Prisma.sql`WHEN NOT ${sees} THEN 'OTHER_CUSTOMERS'`,
    );
  }
  return rules.length > 0 ? Prisma.sql`CASE ${Prisma.join(rules, ' ')} END` : Prisma.sql`NULL`;
}

type Page = Pick<Project, 'id' | 'access'>;

function standingColumns({ id, access }: Page, address: Prisma.Sql): Prisma.Sql {
  const hasAccess = access === 'PRIVATE' ? hasAccessAt(id, address) : Prisma.sql`true`;
  return Prisma.sql`${hasAccess} AS "hasAccess", ${groupsAt(id, address)}::text[] AS "groupIds"`;
}

/** Without an address, a stranger's. */
export async function standingAt(db: Transaction, project: Page, address: string | null): Promise<Standing> {
  const [standing] = await db.$queryRaw<[Standing]>`
    SELECT ${standingColumns(project, Prisma.sql`${address}::text`)}`;
  return standing;
}

export async function groupsOfAddress(
  db: Transaction,
  projectId: string,
  address: string,
): Promise<GroupIds> {
  return (await standingAt(db, { id: projectId, access: 'PUBLIC' }, address)).groupIds;
}

/** By recipient id. */
export async function standingsOf(
  db: Transaction,
  project: Page,
  ids: number[],
): Promise<Map<number, Standing>> {
  const alike = await db.$queryRaw<(Standing & { ids: number[] })[]>`
    SELECT ${standingColumns(project, Prisma.sql`reader.judged`)}, array_agg(reader.id) AS ids
    FROM unnest(${ids}::int[]) given (id), LATERAL (
      SELECT r.id, ${judgedBy} AS judged FROM "Recipient" r LEFT JOIN "Subscriber" s USING (id) WHERE r.id = given.id LIMIT 1
    ) reader GROUP BY 1, 2`;
  return new Map(alike.flatMap(({ ids: own, ...standing }) => own.map((id) => [id, standing])));
}

/** Gives a batch's guarded deliveries their readers' standing, and their event's restrictions, as they are now. */
export async function addStandings(db: Transaction, deliveries: ClaimedDelivery[]): Promise<void> {
  const guarded = deliveries.filter(({ isGuarded }) => isGuarded);
  for (const [id, batch] of groupBy(guarded, ({ eventId }) => eventId)) {
    const event = await db.event.findUniqueOrThrow({
      where: { id },
      select: { type: true, projectId: true, threadId: true, scope: true, restrictions: true },
    });
    const restrictions = await restrictionsNow(db, event);
    // These two tell of the whole project, so they have no restrictions of their own to go by.
    if (!restrictions && event.type !== 'report.published' && event.type !== 'digest') continue;

    const page = { id: event.projectId, access: restrictions?.isPrivate ? 'PRIVATE' : 'PUBLIC' } as const;
    const ids = batch.map(({ recipientId }) => recipientId);
    const standings = await standingsOf(db, page, ids);
    for (const [standing, alike] of groupBy(batch, ({ recipientId }) => standings.get(recipientId))) {
      const shared = { hasAccess: false, groupIds: [], ...standing, restrictions };
      for (const delivery of alike) delivery.standing = shared;
    }
  }
}
