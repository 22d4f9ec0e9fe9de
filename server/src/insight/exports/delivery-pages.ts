// Reads the ledger for an export, a page at a time and through its indexes.
import { type Delivery, type Event, Prisma } from '../../generated/prisma/client.ts';
import { pagesOfDeliveries } from '../../ledger/history.ts';
import { atDomain } from '../../ledger/recipients.ts';
import type { Services } from '../../platform/services.ts';
import { pagesOf } from './pages.ts';
import type { Period } from './period.ts';

const PAGE_SIZE = 2000;
const EVENTS_AT_ONCE = 200;
const RECIPIENTS_AT_ONCE = 200;

interface EventFilter {
  projectId: string;
  threadId?: string;
  id?: string;
  createdAt: Period;
  pruned?: boolean;
}

export function eventsMatching({ db }: Services, filter: EventFilter): AsyncIterable<Event[]> {
  return pagesOf<Event>((last) =>
    db.event.findMany({
      where: { AND: [filter, { id: { gt: last?.id } }] },
      orderBy: { id: 'asc' },
      take: EVENTS_AT_ONCE,
    }),
  );
}

/** Event by event, oldest first. Small events share a page. */
export async function* deliveriesOfEvents(
  services: Services,
  filter: EventFilter,
): AsyncGenerator<Delivery[]> {
  const gathered: Delivery[] = [];
  for await (const events of eventsMatching(services, { ...filter, pruned: false })) {
    for (const { id: eventId } of events) {
      const pages = pagesOf<Delivery>((last) =>
        pagesOfDeliveries(services.ledgerDb, [{ eventId, after: last?.id, take: PAGE_SIZE }]),
      );
      for await (const page of pages) if (gathered.push(...page) >= PAGE_SIZE) yield gathered.splice(0);
    }
    yield gathered.splice(0);
  }
}

/** Address by address, so that the rest of the list is not read. */
export async function* deliveriesAtDomain(
  { ledgerDb }: Services,
  filter: EventFilter,
  domain: string,
): AsyncGenerator<Delivery[]> {
  const { sql, empty } = Prisma;
  const { projectId, threadId, id, createdAt } = filter;
  const matches = sql`
    ${threadId ? sql`AND "threadId" = ${threadId}::uuid` : empty}
    ${id ? sql`AND "eventId" = ${id}::uuid` : empty}
    ${createdAt.gte ? sql`AND (SELECT "createdAt" FROM "Event" WHERE id = "eventId") >= ${createdAt.gte}` : empty}
    ${createdAt.lt ? sql`AND (SELECT "createdAt" FROM "Event" WHERE id = "eventId") < ${createdAt.lt}` : empty}`;
  const following = ({ recipientId, threadId, sequence }: Delivery): Prisma.Sql =>
    sql`AND ("recipientId", "threadId", sequence) > (${recipientId}::int, ${threadId}::uuid, ${sequence}::int)`;

  const recipientPages = pagesOf<{ id: number }>(
    (last) => ledgerDb.$queryRaw`
      SELECT id FROM "Recipient" r WHERE ${atDomain(projectId, domain)} AND id > ${last?.id ?? 0}
      ORDER BY id LIMIT ${RECIPIENTS_AT_ONCE}`,
  );
  for await (const recipients of recipientPages) {
    const ids = recipients.map((recipient) => recipient.id);
    yield* pagesOf<Delivery>(
      (last) => ledgerDb.$queryRaw`
        SELECT * FROM "Delivery"
        WHERE "recipientId" = ANY (${ids.filter((one) => one >= (last?.recipientId ?? 0))}::int[])
          ${matches} ${last ? following(last) : empty}
        ORDER BY "recipientId", "threadId", sequence LIMIT ${PAGE_SIZE}`,
    );
  }
}
