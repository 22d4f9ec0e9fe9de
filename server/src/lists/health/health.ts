import { endpointChannels } from '../../audience/subscribers/kinds.ts';
import type { Delivery, Subscriber } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database.ts';

const MAX_FAILING = 100;
const LATEST_DELIVERIES = 10;

/** Active webhook and chat subscribers whose newest attempt failed, the newest subscribers first. */
export async function failingWebhooks(db: Database, projectId: string): Promise<Subscriber[]> {
  const rows = await db.$queryRaw<{ id: number }[]>`
    SELECT id FROM "SubscriberListing" l
    WHERE ("projectId", state, suppression) = (${projectId}::uuid, 'ACTIVE', '')
      AND channel = ANY (${endpointChannels}::text[]) AND (
      SELECT state IN ('PENDING', 'FAILED') FROM "Delivery"
      WHERE "recipientId" = l.id AND (state IN ('SENT', 'FAILED') OR (state = 'PENDING' AND cause IS NOT NULL))
      ORDER BY "queuedAt" DESC LIMIT 1)
    ORDER BY id DESC LIMIT ${MAX_FAILING}`;
  return db.subscriber.findMany({ where: { id: { in: rows.map(({ id }) => id) } }, orderBy: { id: 'desc' } });
}

/** Each recipient's newest deliveries, newest first. */
export function latestDeliveries(db: Database, recipientIds: number[]): Promise<Delivery[]> {
  return db.$queryRaw`
    SELECT d.* FROM unnest(${recipientIds}::int[]) recipient, LATERAL (
      SELECT * FROM "Delivery" WHERE "recipientId" = recipient ORDER BY "queuedAt" DESC LIMIT ${LATEST_DELIVERIES}) d
    ORDER BY d."queuedAt" DESC`;
}
