import type { Delivery } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { addressesOf, mailFingerprint } from './lists.ts';
import { emailsOf } from './members.ts';

/** Each destination's newest delivery. An e-mail list's are among those of its addresses. */
export async function lastDeliveriesOf(
  services: Services,
  destinationIds: string[],
): Promise<(Delivery & { destinationId: string })[]> {
  const destinations = await services.db.destination.findMany({ where: { id: { in: destinationIds } } });
  const wanted = destinations.map((destination) => ({
    id: destination.id,
    own: destination.recipientId,
    listed: [...addressesOf(services, destination), ...emailsOf(services, destination)].map((address) =>
      mailFingerprint(services, destination.projectId, address).toString('hex'),
    ),
  }));
  return services.db.$queryRaw`
    SELECT wanted.id AS "destinationId", last.*
    FROM json_to_recordset(${JSON.stringify(wanted)}::json) AS wanted (id text, own int, listed text[]), LATERAL (
      SELECT * FROM (
        SELECT * FROM "Delivery"
        WHERE "recipientId" = ANY (wanted.own || ARRAY(
            SELECT r.id FROM unnest(wanted.listed) hex JOIN "Recipient" r ON r.fingerprint = decode(hex, 'hex')))
          AND grounds -> 'closings' -> wanted.id IS NOT NULL
        OFFSET 0
      ) own ORDER BY id DESC LIMIT 1
    ) last`;
}
