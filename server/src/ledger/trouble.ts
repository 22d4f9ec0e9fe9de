import type { Destination, Prisma } from '../generated/prisma/client.ts';
import type { Database } from '../platform/database.ts';
import { laneStatuses } from './lane-status.ts';

export const GONE = 'The other side says that it no longer exists.';

export interface Trouble {
  destination: Destination;
  cause: string;
}

/** Those of the destinations that are gone, or whose lane is paused or failing. */
export async function troubleWith(db: Database, where: Prisma.DestinationWhereInput): Promise<Trouble[]> {
  const destinations = await db.destination.findMany({ where, include: { recipient: true } });
  const lanes = await laneStatuses(db, [...new Set(destinations.map(({ projectId }) => projectId))]);
  const causes = new Map(lanes.map(({ id, pauseCause, failure }) => [id, pauseCause ?? failure]));

  return destinations.flatMap((destination) => {
    const { suppression, laneId } = destination.recipient;
    const cause = suppression ? GONE : causes.get(laneId);
    return cause ? [{ destination, cause }] : [];
  });
}
