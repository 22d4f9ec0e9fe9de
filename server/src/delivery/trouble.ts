import type { Destination, Prisma } from '../generated/prisma/client.ts';
import type { Database } from '../platform/database.ts';

export const GONE = 'The other side says that it no longer exists.';

export interface Trouble {
  destination: Destination;
  cause: string;
}

/** Those of the destinations that are gone, or whose lane is paused. */
export async function troubleWith(db: Database, where: Prisma.DestinationWhereInput): Promise<Trouble[]> {
  const destinations = await db.destination.findMany({ where, include: { recipient: true } });
  const laneIds = destinations.map(({ recipient }) => recipient.laneId);
  const lanes = await db.lane.findMany({ where: { id: { in: laneIds } } });
  const pauseCauses = new Map(lanes.map(({ id, pauseCause }) => [id, pauseCause]));

  return destinations.flatMap((destination) => {
    const { suppression, laneId } = destination.recipient;
    const cause = suppression ? GONE : pauseCauses.get(laneId);
    return cause ? [{ destination, cause }] : [];
  });
}
