import type { EventType } from '../../events/catalogue.ts';
import { storeEvent } from '../../events/publish.ts';
import type { EventView } from '../../events/views.ts';
import type { DeliveryReason, Prisma } from '../../generated/prisma/client.ts';
import { addChosen } from '../../ledger/add.ts';
import type { Choice } from '../../ledger/grounds.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import type { SkipReason } from '../audience.ts';

/** A row of the ledger that waits for a digest, a batch or a bundle. */
export interface Deferred {
  id: bigint;
  recipientId: number;
  eventId: string;
  sequence: number;
  grounds: unknown;
  projectId: string;
  rehearsal: boolean;
}

/**
 * Locks the deferred rows that meet a condition over `d`, oldest first. It leaves out those whose send is
 * paused, which wait on, or cancelled.
 */
export function lockDeferred(tx: Transaction, condition: Prisma.Sql): Promise<Deferred[]> {
  return tx.$queryRaw`
    SELECT d.id, d."recipientId", d."eventId", d.sequence, d.grounds, e."projectId", e.rehearsal
    FROM "Delivery" d, LATERAL (SELECT "projectId", rehearsal, sending FROM "Event" WHERE id = d."eventId" LIMIT 1) e
    WHERE d.state = 'DEFERRED' AND ${condition} AND e.sending = 'RUNNING'
    ORDER BY d.id FOR UPDATE OF d`;
}

/** `carrierId` is the event whose message tells of bundled rows. */
export async function skipDeferred(
  tx: Transaction,
  rows: Deferred[],
  cause: SkipReason,
  carrierId: string | null = null,
): Promise<void> {
  if (rows.length === 0) return;
  await tx.$executeRaw`
    UPDATE "Delivery" SET state = 'SKIPPED', cause = ${cause}, reference = ${carrierId}, "dueAt" = now()
    WHERE id = ANY (${rows.map(({ id }) => String(id))}::bigint[])`;
}

/** Skips each row that has a refusal at its place in the list, and answers with the others. */
export async function dropRefused<Row extends Deferred>(
  tx: Transaction,
  rows: Row[],
  refusals: (SkipReason | null)[],
): Promise<Row[]> {
  const rowsWith = (refusal: unknown): Row[] => rows.filter((_row, index) => refusals[index] === refusal);
  for (const refusal of new Set(refusals)) if (refusal) await skipDeferred(tx, rowsWith(refusal), refusal);
  return rowsWith(null);
}

export interface Carrier {
  type: EventType;
  view: EventView;
  reason: DeliveryReason;
  readers: Choice[];
}

/** Queues a message of its own that carries these rows. They are all rehearsed, or none is. */
export async function carry(
  { clock }: Services,
  tx: Transaction,
  rows: Deferred[],
  { type, view, reason, readers }: Carrier,
): Promise<void> {
  const now = clock.now();
  const isPublic = reason === 'SUBSCRIBER';
  const event = await storeEvent(
    tx,
    { type, teamView: view, publicView: isPublic ? view : null, reach: 'PERSON', createdAt: now },
    { teamPlanned: true, plannedAt: now },
  );
  const { rehearsal } = rows[0]!;
  if (event.rehearsal !== rehearsal) await tx.event.update({ where: { id: event.id }, data: { rehearsal } });
  await addChosen(tx, event, reason, readers);
  await skipDeferred(tx, rows, 'BUNDLED', event.id);
}
