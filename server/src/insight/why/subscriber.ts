import { skipReasons } from '../../audience/audience.ts';
import { type LeftOutReason, leftOutReasons, whyLeftOut } from '../../audience/subscribers/matching.ts';
import { hasLookedAt } from '../../audience/subscribers/pages.ts';
import type { Event, Subscriber } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { type Exclusion, isBeyondRetention, leftOut, pruned, stillPlanning } from './answer.ts';
import { whyBarredThen } from './customers.ts';
import { whyNotPublic } from './public.ts';

const AUDIENCE = 'SUBSCRIBER';

export const neverSubscribed = leftOut(AUDIENCE, 'NOT_ON_LIST', 'They were not on the subscriber list then.');

/** Why a recipient who has no delivery was not chosen as a subscriber. `subscriber` is their row, if they now have one. */
export async function whyNotAsSubscriber(
  services: Services,
  event: Event,
  recipientId: number,
  subscriber: Subscriber | null,
): Promise<Exclusion> {
  const { db, clock } = services;
  const notPublic = await whyNotPublic(db, event, AUDIENCE);
  if (notPublic) return notPublic;

  if (!hasLookedAt(event, recipientId)) {
    if (!event.plannedAt && event.sendAt && event.sendAt > clock.now()) {
      const why = `Subscribers wait out the project's send delay, until ${event.sendAt.toISOString()}.`;
      return { ...stillPlanning(AUDIENCE), why };
    }
    if (!event.plannedAt) return stillPlanning(AUDIENCE);
    const wasCutOff = event.sending === 'CANCELLED' && subscriber && subscriber.historyFrom < event.plannedAt;
    return wasCutOff ? leftOut(AUDIENCE, 'CANCELLED', skipReasons.CANCELLED) : neverSubscribed;
  }
  if (isBeyondRetention(services, event)) return pruned(AUDIENCE);

  const plannedAt = event.plannedAt ?? clock.now();
  if (!subscriber || subscriber.historyFrom > plannedAt) return erased(subscriber);
  const rule = await ruleAtTheTime(db, { ...event, restrictions: null }, recipientId, plannedAt);
  if (rule) return leftOut(AUDIENCE, rule, leftOutReasons[rule]);
  return (await whyBarredThen(db, event, recipientId)) ?? erased(subscriber);
}

/** We know that they got nothing, but erasure has taken the reason with it. */
function erased(subscriber: Subscriber | null): Exclusion {
  if (subscriber?.state === 'UNSUBSCRIBED')
    return leftOut(AUDIENCE, 'ERASED', 'They have unsubscribed since, which erased the reason.');
  const now = subscriber ? 'Their present subscription began later.' : 'They are not on the subscriber list.';
  return leftOut(
    AUDIENCE,
    'ERASED',
    `${now} If they subscribed at the time, the reason was erased with that subscription.`,
  );
}

/**
 * Asks the planner's rules about each state that the subscriber had while the event was being planned. The planner
 * saw one of them and left them out, so the answer is the latest state that a rule applies to.
 */
async function ruleAtTheTime(
  db: Database,
  event: Event,
  id: number,
  plannedAt: Date,
): Promise<LeftOutReason | undefined> {
  const [found] = await db.$queryRaw<{ rule: LeftOutReason }[]>`
    WITH states AS (
      SELECT id AS step, until, was FROM "SubscriberHistory"
      WHERE "subscriberId" = ${id} AND until >= ${event.createdAt}
      UNION ALL SELECT NULL, 'infinity', '{}'
    ), lasted AS (
      SELECT *, lag(until) OVER (ORDER BY step) AS since FROM states
    ), asked AS (
      SELECT step, ${whyLeftOut(event)} AS rule
      FROM lasted, "Subscriber" subscriber, "Recipient" recipient,
        jsonb_populate_record(subscriber, was) s, jsonb_populate_record(recipient, was) r
      WHERE subscriber.id = ${id} AND recipient.id = ${id} AND (since IS NULL OR since <= ${plannedAt})
    )
    SELECT rule FROM asked WHERE rule IS NOT NULL ORDER BY step DESC LIMIT 1`;
  return found?.rule;
}
