// Subscribers who have made the same choices fare alike, so the preview asks the planner's rule about one of them.
import {
  subscribersWithRecipients,
  waitsForDigest,
  whyLeftOut,
} from '../../audience/subscribers/matching.ts';
import { isOwedToThoseWhoHeard } from '../../audience/owed.ts';
import { kindOf } from '../../events/catalogue.ts';
import { type Event, Prisma } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database.ts';

/** Asking about one likeness costs about as much as reading this many subscribers. */
const LIKENESS_COST = 25;
const FEW_LIKENESSES = 1000;

/** The ids of recipients whom another audience has chosen, and of those who were told the same as part of the team. */
export interface Exceptions {
  chosenIds: number[];
  knowingIds: number[];
}

const likeness = Prisma.sql`"projectId", likeness, channel, suppression`;

/** Joins `sample` to its subscriber `s` and their recipient `r`. */
const lookedUp = Prisma.sql`LATERAL (SELECT * FROM "Subscriber" WHERE id = sample.id LIMIT 1) s,
  LATERAL (SELECT * FROM "Recipient" WHERE id = sample.id LIMIT 1) r`;

/** Samples will not do where choices do not decide, and are the slower way where few of the `listSize` are alike. */
export async function canBeSampled(db: Database, event: Event, listSize: number): Promise<boolean> {
  if (turnsOnEachPerson(event)) return false;
  const most = Math.max(FEW_LIKENESSES, Math.floor(listSize / LIKENESS_COST));
  const beyond = await db.$queryRaw<unknown[]>`
    SELECT writer FROM "LikenessCount" WHERE "projectId" = ${event.projectId}::uuid OFFSET ${most} LIMIT 1`;
  return beyond.length === 0;
}

/** Like `samplesOf`, with each subscriber standing for themselves. */
export function everyoneOf({ projectId }: Event, { chosenIds }: Exceptions): Prisma.Sql {
  return Prisma.sql`${subscribersWithRecipients}, (SELECT 1 AS weight) sample
    WHERE s."projectId" = ${projectId}::uuid AND s.id <> ALL (${chosenIds}::int[])`;
}

/**
 * What follows `FROM`, to give subscribers `s` with their recipients `r`. Each stands for `sample.weight` of the event's
 * subscribers, and together for all but the chosen.
 */
export function samplesOf(event: Event, { chosenIds, knowingIds }: Exceptions): Prisma.Sql {
  const { projectId } = event;
  const apart = [...chosenIds, ...knowingIds];
  // The total says where a likeness ends. Asked for equal rows, PostgreSQL may look for a rare one in the whole table.
  const firstAlike = (howMany: Prisma.Sql): Prisma.Sql => Prisma.sql`
    SELECT id FROM "SubscriberListing"
    WHERE (${likeness}) >= (alike."projectId", alike.likeness, alike.channel, alike.suppression)
      AND id <> ALL (${apart}::int[])
    ORDER BY ${likeness} LIMIT ${howMany}`;
  return Prisma.sql`(
    WITH alike AS (
      SELECT ${likeness}, sum(count) AS total FROM (
        SELECT ${likeness}, count FROM "LikenessCount"
        UNION ALL SELECT ${likeness}, -1 FROM "SubscriberListing" WHERE id = ANY (${apart}::int[])
      ) counts WHERE "projectId" = ${projectId}::uuid GROUP BY ${likeness} HAVING sum(count) > 0
    ), judged AS MATERIALIZED (
      SELECT alike.*, sample.id, ${faresAlikeWhateverTheyHeard(event)} AS "isSettled"
      FROM alike, LATERAL (${firstAlike(Prisma.sql`1`)}) sample, ${lookedUp}
    )
    SELECT id, total AS weight FROM judged WHERE "isSettled"
    UNION ALL SELECT unnest(ARRAY(${firstAlike(Prisma.sql`alike.total`)})), 1 FROM judged alike WHERE NOT "isSettled"
    UNION ALL SELECT id, 1 FROM "SubscriberListing"
      WHERE "projectId" = ${projectId}::uuid AND id = ANY (${knowingIds}::int[]) AND id <> ALL (${chosenIds}::int[])
  ) sample, ${lookedUp}`;
}

/** An end or an amendment goes by what each was sent, and a restricted event by each one's address. */
export function turnsOnEachPerson(event: Event): boolean {
  return isOwedToThoseWhoHeard(event) || Boolean(kindOf(event).amends) || event.restrictions !== null;
}

/** An SQL condition over `s` and `r`. It tries the rule on every past that someone with their choices can have. */
function faresAlikeWhateverTheyHeard(event: Event): Prisma.Sql {
  const past = {
    heard: Prisma.sql`past.heard`,
    severity: Prisma.sql`past.severity`,
    knows: Prisma.sql`false`,
  };
  return Prisma.sql`(
    SELECT count(*) = 1 FROM (
      SELECT DISTINCT ${whyLeftOut(event, past)}, ${waitsForDigest(event, past)}
      FROM (
        VALUES (false, NULL::"Severity"), (true, NULL) UNION ALL SELECT true, unnest(enum_range(NULL::"Severity"))
      ) past (heard, severity)
    ) fates)`;
}
