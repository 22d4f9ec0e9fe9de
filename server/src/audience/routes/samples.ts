import { Severity, Tier } from '../../generated/prisma/client.ts';
import { type Facts, INCIDENT_UPDATES, isInScope } from './matching.ts';
import type { RouteWithDestinations, Routing } from './routing.ts';

/** What a project's events can be of, and about. */
export interface SampleSpace {
  types: string[];
  keys: Map<string, string[]>;
}

const OTHER = 'any other';

export const dimensions = ['severity', 'tier', 'environment', 'scope', 'type'] as const;

/** All events with one of the listed values in each dimension. */
export type Box = Record<(typeof dimensions)[number], string[]>;

type Scope = Pick<Facts, 'components' | 'monitor' | 'source'>;

/** Events of one type about one thing. */
interface Kind {
  type: string;
  covers: (route: RouteWithDestinations) => boolean;
  /** One for each severity, tier and environment that it can have. */
  samples: () => { facts: Facts; box: Box }[];
}

export interface Sampling {
  everything: Box;
  scopes: Map<string, Scope>;
  kinds: Kind[];
}

/** One event of every kind that these routes can tell apart. */
export function samplingOf(routes: RouteWithDestinations[], { types, keys }: SampleSpace): Sampling {
  const scopes = scopesOf(routes, keys);
  const environments = new Set(routes.flatMap((route) => route.environments.map((one) => one.toLowerCase())));
  const everything: Box = {
    severity: Object.values(Severity),
    tier: Object.values(Tier),
    environment: [...environments, OTHER],
    scope: [...scopes.keys()],
    type: types,
  };
  const kinds = [...scopes].flatMap(([label, scope]) =>
    types
      .filter((type) => canHave(type, scope))
      .map((type): Kind => {
        const facts = factsOf(type, scope);
        return {
          type,
          covers: (route) => isInScope(route, facts),
          samples: () => samplesOf(type, scope, { ...everything, type: [type], scope: [label] }),
        };
      }),
  );
  return { everything, scopes, kinds };
}

/** The routing with only these routes and their destinations, which is quicker to ask many times. */
export function narrowedTo(routes: RouteWithDestinations[], routing: Routing): Routing {
  const named = new Set(routes.flatMap(({ destinations }) => destinations.map(({ id }) => id)));
  return { ...routing, routes, destinations: routing.destinations.filter(({ id }) => named.has(id)) };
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

export function canHave(type: string, { components, source }: Scope): boolean {
  if (isIncident(type)) return true;
  if (components.length === 0) return source === 'manual' && type.startsWith('maintenance.');
  return !source && (components.includes(OTHER) || /^(maintenance|component)\./.test(type));
}

function factsOf(type: string, scope: Scope): Facts {
  // An escalation, since that is the one update which a pager gets too.
  const isEscalation = INCIDENT_UPDATES.includes(type);
  return isIncident(type) ? { type, isEscalation, ...scope } : { type, components: scope.components };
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
