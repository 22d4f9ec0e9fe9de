import type { Delivery, Event } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database.ts';
import { inputError } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { type Answer, answerFrom, type Exclusion, leftOut, pruned } from './answer.ts';
import { whyNotAsContact } from './customers.ts';
import { fateOf } from './fate.ts';
import type { Person } from './person.ts';
import { standings } from './standings.ts';
import { neverSubscribed, whyNotAsSubscriber } from './subscriber.ts';
import { deliveriesFor, whyNotAsDestination, whyNotAsMember, whyNotCopied, whyNotOnLists } from './team.ts';

// The caller reads the event before these read the ledger, so a planner at work cannot make someone seem left out.

/** Why someone got an event or did not, as things stood when it was planned. */
export async function whyForPerson(services: Services, event: Event, person: Person): Promise<Answer> {
  const delivery = await deliveryTo(services.db, event, person);
  if (!delivery) return answerFrom(await findingsFor(services, event, person));

  const fate = await fateOf(services.db, event, delivery);
  const { suppression, suppressedAt } = person.recipient ?? {};
  // A provider accepts a message first, and reports a bounce later.
  if (fate.outcome === 'SENT' && suppression === 'GONE' && suppressedAt! >= delivery.queuedAt)
    fate.summary += ` The address was later found undeliverable, at ${suppressedAt!.toISOString()}.`;
  return { ...fate, deliveries: [delivery], findings: [] };
}

/** The same for a destination, even a removed one. A list is judged by the address that fared worst. */
export async function whyForDestination({ db }: Services, event: Event, id: string | null): Promise<Answer> {
  const deliveries = id ? await deliveriesFor(db, event, id) : [];
  if (deliveries.length > 0) {
    const worstFirst = Object.keys(standings);
    const rank = ({ state }: Delivery): number => worstFirst.indexOf(state);
    const [worst] = deliveries.toSorted((one, other) => rank(one) - rank(other));
    const fate = await fateOf(db, event, worst!);
    const alike = deliveries.filter(({ state }) => state === worst!.state).length;
    const share = alike < deliveries.length ? `For ${alike} of its ${deliveries.length} addresses: ` : '';
    return { ...fate, summary: share + fate.summary, deliveries, findings: [] };
  }

  const finding = id && (await whyNotAsDestination(db, event, id));
  const exists = id && (await db.destination.count({ where: { id, projectId: event.projectId } })) > 0;
  if (finding && (exists || finding.rule === 'ROUTES')) return answerFrom([finding]);
  throw inputError('NOT_FOUND', ['destination'], 'The project has no such destination.');
}

async function deliveryTo(
  db: Database,
  event: Event,
  { recipient, memberId }: Person,
): Promise<Delivery | null> {
  const { id: eventId, threadId, sequence } = event;
  const toAddress =
    recipient && (await db.delivery.findFirst({ where: { recipientId: recipient.id, threadId, sequence } }));
  if (toAddress || !memberId) return toAddress;
  // A member may have had another address then.
  const [toMember] = await db.$queryRaw<Delivery[]>`
    SELECT * FROM "Delivery" WHERE "eventId" = ${eventId}::uuid AND reason <> 'SUBSCRIBER' AND grounds ->> 'memberId' = ${memberId}`;
  return toMember ?? null;
}

async function findingsFor(services: Services, event: Event, person: Person): Promise<Exclusion[]> {
  const { recipient, email, memberId } = person;
  if (event.reach === 'PERSON')
    return [
      event.pruned ? pruned('PERSONAL') : leftOut('PERSONAL', 'FOR_ANOTHER', 'It was for someone else.'),
    ];

  const findings: Exclusion[] = [];
  if (memberId) findings.push(await whyNotAsMember(services, event, memberId));
  if (email) {
    findings.push(...(await whyNotOnLists(services, event, email)));
    findings.push(...(await whyNotCopied(services.db, event, email, recipient?.id)));
    findings.push(...(await whyNotAsContact(services.db, event, email, recipient?.id)));
  }
  // Only erasure suggests that someone on the team was once a subscriber too.
  if (recipient && (recipient.subscriber || recipient.address === null || findings.length === 0))
    findings.unshift(await whyNotAsSubscriber(services, event, recipient.id, recipient.subscriber));
  return findings.length > 0 ? findings : [neverSubscribed];
}
