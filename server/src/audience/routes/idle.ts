import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { destinationKind } from '../../channels/registry.ts';
import type { Destination } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { foresee, openingOf } from './decide.ts';
import { type Facts, passes } from './matching.ts';
import { presentRouting } from './reachable.ts';
import { afterAllWaits, isDefault, type RouteWithDestinations, type Routing } from './routing.ts';
import { narrowedTo, type SampleSpace, samplingOf } from './samples.ts';
import { sampleSpaceOf } from './tester.ts';

export interface Idle {
  destination: Destination;
  why: string;
}

/** By a digest of all that they depend on. The console asks every few seconds, and a large routing takes long to try. */
const answers = new LRUCache<string, Idle[]>({ max: 100 });

/** The destinations that are switched on, and yet no event would reach. */
export async function idleDestinations(services: Services, projectId: string): Promise<Idle[]> {
  const { db } = services;
  const switches = await db.messageSwitches.findMany({ where: { projectId } });
  const routing = afterAllWaits(await presentRouting(services, db, projectId));
  const space = await sampleSpaceOf(db, projectId);

  const key = digestOf([routing, space, switches]);
  const offFor = (type: string): string[] => switches.find(({ eventType }) => eventType === type)?.off ?? [];
  if (!answers.has(key)) answers.set(key, findIdle(routing, space, offFor));
  return answers.get(key)!;
}

function digestOf(inputs: unknown): string {
  const text = JSON.stringify(inputs, (_name, value: unknown) =>
    value instanceof Map || value instanceof Set ? [...(value as Iterable<unknown>)] : value,
  );
  return createHash('sha256').update(text).digest('hex');
}

/** `offFor` gives the media that are switched off for a type. */
export function findIdle(routing: Routing, space: SampleSpace, offFor: (type: string) => string[]): Idle[] {
  const enabled = routing.destinations.filter((destination) => destination.enabled);
  const unserved = new Map(enabled.map((destination) => [destination.id, destination]));

  const couldServe = (route: RouteWithDestinations, type: string): boolean =>
    route.destinations.some(({ id }) => {
      const destination = unserved.get(id);
      return destination && !routing.unreachable?.has(id) && bothTake(route, destination, type, offFor);
    });

  for (const { type, covers, samples } of samplingOf(routing.routes, space).kinds) {
    const routes = routing.routes.filter(covers);
    if (!routes.some((route) => couldServe(route, type))) continue;
    const narrowed = narrowedTo(routes, routing);
    for (const { facts } of samples()) {
      const switches = { muted: [], switchedOff: offFor(type), openingsOff: offFor(openingOf(facts).type) };
      for (const { destination, gets } of foresee(narrowed, { ...facts, ...atItsWidest(type) }, switches)
        .destinations)
        if (gets) unserved.delete(destination.id);
    }
  }
  return [...unserved.values()].map((destination) => ({
    destination,
    why: routing.unreachable?.get(destination.id) ?? whyIdle(destination, routing, space.types, offFor),
  }));
}

/** With public text, a status change passes more filters. */
function atItsWidest(type: string): Pick<Facts, 'type' | 'isPublicUpdate'> {
  return { type, isPublicUpdate: type === 'incident.status_changed' };
}

function bothTake(
  route: RouteWithDestinations,
  destination: Destination,
  type: string,
  offFor: (type: string) => string[],
): boolean {
  const { accepts, medium } = destinationKind(destination.channel);
  return (
    [route, destination].every(({ eventTypes }) => passes(eventTypes, atItsWidest(type))) &&
    accepts?.(type) !== false &&
    !offFor(type).includes(medium)
  );
}

function whyIdle(
  destination: Destination,
  { routes }: Routing,
  types: string[],
  offFor: (type: string) => string[],
): string {
  const own = routes.filter((route) => route.destinations.some(({ id }) => id === destination.id));
  if (own.length === 0) return 'No route names it.';
  const sharing = (off: typeof offFor): RouteWithDestinations[] =>
    own.filter((route) => types.some((type) => bothTake(route, destination, type, off)));

  if (sharing(() => []).length === 0) return 'It takes none of the event types that its routes send.';
  const live = sharing(offFor);
  if (live.length === 0) return 'Its channel is switched off for every event type that its routes send.';
  return live.every(isDefault)
    ? 'It is on the default route, and other routes leave that no event.'
    : 'No event that it takes can meet the scope and conditions of its routes.';
}
