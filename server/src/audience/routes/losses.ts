import type { Destination } from '../../generated/prisma/client.ts';
import { foresee } from './decide.ts';
import type { Facts } from './matching.ts';
import { afterAllWaits, isDefault, type RouteWithDestinations, type Routing } from './routing.ts';
import { type Box, canHave, dimensions, narrowedTo, type SampleSpace, samplingOf } from './samples.ts';

/** Events that a destination would no longer get. */
export interface Loss {
  destination: Destination;
  eventTypes: string[];
  /** Which of them, in words. Null means all. */
  when: string | null;
}

/** What destinations lose when one route changes: for good, or because they come to wait for it. */
export function lossesBetween(
  routing: Routing,
  before: RouteWithDestinations | null,
  after: RouteWithDestinations | null,
  space: SampleSpace,
): Loss[] {
  const atOnce = lossesUnder((given) => given, routing, before, after, space);
  if (![...routing.routes, after].some((route) => route?.waitSeconds)) return atOnce;

  const forGood = lossesUnder(afterAllWaits, routing, before, after, space);
  const delayed = atOnce.flatMap(({ destination, eventTypes, when }) => {
    const gone = forGood.filter(
      (loss) => loss.destination === destination && [when, null].includes(loss.when),
    );
    const rest = eventTypes.filter((type) => !gone.some((loss) => loss.eventTypes.includes(type)));
    const until = [when, 'until a wait has run out'].filter(Boolean).join(', ');
    return rest.length > 0 ? [{ destination, eventTypes: rest, when: until }] : [];
  });
  return [...forGood, ...delayed];
}

/** Tries one event of every kind that the routes can tell apart, before and after the change. */
function lossesUnder(
  assuming: (routing: Routing) => Routing,
  routing: Routing,
  before: RouteWithDestinations | null,
  after: RouteWithDestinations | null,
  space: SampleSpace,
): Loss[] {
  const changed = [before, after].filter((route) => route !== null);
  const others = routing.routes.filter(({ id }) => id !== before?.id);
  const all = [...others, ...changed];
  // Only this route's destinations, and the default route's, can lose by it.
  const atRisk = new Set(
    all
      .flatMap((route) => (route === before || isDefault(route) ? route.destinations : []))
      .map(({ id }) => id),
  );
  const destinations = routing.destinations.filter(({ id }) => atRisk.has(id));
  if (destinations.length === 0) return [];

  const { everything, scopes, kinds } = samplingOf(all, space);
  const lost = new Map(destinations.map((destination): [Destination, Box[]] => [destination, []]));
  const told = (under: Routing, facts: Facts): Destination[] =>
    foresee(under, facts).destinations.flatMap(({ destination, gets }) => (gets ? [destination] : []));

  for (const { covers, samples } of kinds) {
    if (!changed.some(covers)) continue;
    const rest = others.filter(covers);
    const [was, is] = [before, after].map((route) =>
      assuming(narrowedTo(route ? [...rest, route] : rest, routing)),
    );
    for (const { facts, box } of samples()) {
      const still = told(is!, facts);
      for (const destination of told(was!, facts))
        if (!still.includes(destination)) lost.get(destination)?.push(box);
    }
  }
  return [...lost].flatMap(([destination, boxes]) => {
    const losses = new Map<string | null, string[]>();
    for (const box of merged(boxes)) {
      const possible = [...scopes].filter(([, scope]) => box.type.some((type) => canHave(type, scope)));
      const when = inWords(box, { ...everything, scope: possible.map(([label]) => label) });
      losses.set(when, [...(losses.get(when) ?? []), ...box.type]);
    }
    return [...losses].map(([when, eventTypes]) => ({ destination, eventTypes, when }));
  });
}

/** Joins boxes that differ in one dimension only. */
function merged(boxes: Box[]): Box[] {
  return dimensions.reduce((sofar, dimension) => {
    const groups = new Map<string, Box>();
    for (const box of sofar) {
      const rest = JSON.stringify({ ...box, [dimension]: null });
      groups.set(rest, {
        ...box,
        [dimension]: [...(groups.get(rest)?.[dimension] ?? []), ...box[dimension]],
      });
    }
    return [...groups.values()];
  }, boxes);
}

const anyOf = new Intl.ListFormat('en', { type: 'disjunction' });

function inWords(box: Box, everything: Box): string | null {
  const phrases = {
    severity: (values: string) => `of ${values.toLowerCase()} severity`,
    scope: (values: string) => `about ${values}`,
    environment: (values: string) => `in ${values} environment`,
    tier: (values: string) => `in the ${values.toLowerCase()} tier`,
  };
  const limits = Object.entries(phrases).flatMap(([name, phrase]) => {
    const dimension = name as keyof typeof phrases;
    return box[dimension].length < everything[dimension].length ? [phrase(anyOf.format(box[dimension]))] : [];
  });
  return limits.join(', ') || null;
}
