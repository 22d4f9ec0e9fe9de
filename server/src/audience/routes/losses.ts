import { type Destination, Severity, Tier } from '../../generated/prisma/client.ts';
import { foresee } from './decide.ts';
import { type Facts, isInScope } from './matching.ts';
import { isDefault, type RouteWithDestinations, type Routing } from './routing.ts';

/** What a project's events can be of, and about. */
export interface SampleSpace {
  types: string[];
  keys: Map<string, string[]>;
}

/** Events that a destination would no longer get. */
export interface Loss {
  destination: Destination;
  eventTypes: string[];
  /** Which of them, in words. Null means all. */
  when: string | null;
}

const OTHER = 'any other';

const dimensions = ['severity', 'tier', 'environment', 'scope', 'type'] as const;

/** All events with one of the listed values in each dimension. */
type Box = Record<(typeof dimensions)[number], string[]>;

type Scope = Pick<Facts, 'components' | 'monitor' | 'source'>;

/** Tries one event of every kind that the routes can tell apart, before and after one route changes. */
export function lossesBetween(
  routing: Routing,
  before: RouteWithDestinations | null,
  after: RouteWithDestinations | null,
  { types, keys }: SampleSpace,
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

  const scopes = scopesOf(all, keys);
  const environments = [
    ...new Set(all.flatMap((route) => route.environments.map((one) => one.toLowerCase()))),
  ];
  const everything: Box = {
    severity: Object.values(Severity),
    tier: Object.values(Tier),
    environment: [...environments, OTHER],
    scope: [...scopes.keys()],
    type: types,
  };

  const lost = new Map(destinations.map((destination): [Destination, Box[]] => [destination, []]));
  for (const [label, scope] of scopes) {
    for (const type of types.filter((one) => canHave(one, scope))) {
      const covers = (route: RouteWithDestinations): boolean => isInScope(route, factsOf(type, scope));
      if (!changed.some(covers)) continue;
      const rest = others.filter(covers);
      const told = (route: RouteWithDestinations | null, facts: Facts): Destination[] =>
        foresee({ routes: route ? [...rest, route] : rest, destinations }, facts)
          .destinations.filter(({ gets }) => gets)
          .map(({ destination }) => destination);

      for (const { facts, box } of samplesOf(type, scope, { ...everything, type: [type], scope: [label] })) {
        const still = told(after, facts);
        for (const destination of told(before, facts))
          if (!still.includes(destination)) lost.get(destination)!.push(box);
      }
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

/** By their words: each thing that a route names, and what none does. */
function scopesOf(routes: RouteWithDestinations[], keys: SampleSpace['keys']): Map<string, Scope> {
  const scopes = new Map<string, Scope>();
  for (const { components, monitors, sources } of routes) {
    for (const key of components) if (keys.has(key)) scopes.set(key, { components: keys.get(key)! });
    for (const monitor of monitors)
      scopes.set(`the monitor ${monitor}`, { components: [], monitor, source: 'monitor' });
    for (const source of sources) scopes.set(`the source ${source}`, { components: [OTHER], source });
  }
  if (routes.some(({ components }) => components.length > 0))
    scopes.set('the whole project', { components: [], source: 'manual' });
  return scopes.set('what no route names', { components: [OTHER] });
}

function isIncident(type: string): boolean {
  return type.startsWith('incident.');
}

function canHave(type: string, { components, source }: Scope): boolean {
  if (isIncident(type)) return true;
  if (components.length === 0) return source === 'manual' && type.startsWith('maintenance.');
  return !source && (components.includes(OTHER) || /^(maintenance|component)\./.test(type));
}

function factsOf(type: string, scope: Scope): Facts {
  return isIncident(type) ? { type, ...scope } : { type, components: scope.components };
}

/** A dimension that a type lacks keeps all its values, so that it is not mentioned. */
function samplesOf(type: string, scope: Scope, whole: Box): { facts: Facts; box: Box }[] {
  let samples = [{ facts: factsOf(type, scope), box: whole }];
  const ofOthers = type === 'component.changed' ? (['severity'] as const) : [];
  for (const dimension of isIncident(type) ? (['severity', 'tier', 'environment'] as const) : ofOthers) {
    samples = samples.flatMap(({ facts, box }) =>
      whole[dimension].map((value) => ({
        facts: { ...facts, [dimension]: value },
        box: { ...box, [dimension]: [value] },
      })),
    );
  }
  return samples;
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
