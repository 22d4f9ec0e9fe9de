import type { Event, LeftOutDestination } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { DestinationVerdict } from './decide.ts';

/** Writes only while the event is being planned, and not when it is asked about later. */
export async function recordLeftOut(
  tx: Transaction,
  event: Event,
  leftOut: DestinationVerdict[],
): Promise<void> {
  const rows = leftOut.map(({ destination: { id, name }, why }) => ({ id, name, why }));
  if (rows.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO "LeftOutDestination" ("eventId", "destinationId", name, why)
    SELECT e.id, given.id, given.name, given.why
    FROM "Event" e, json_to_recordset(${JSON.stringify(rows)}::json) AS given (id uuid, name text, why text)
    WHERE e.id = ${event.id}::uuid AND NOT e."teamPlanned"
    ON CONFLICT DO NOTHING`;
}

/** The destinations that got nothing of these events, each with the reason as it was then. */
export function whyLeftOut(db: Transaction, ...eventIds: string[]): Promise<LeftOutDestination[]> {
  return db.leftOutDestination.findMany({ where: { eventId: { in: eventIds } }, orderBy: { name: 'asc' } });
}
