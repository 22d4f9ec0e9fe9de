import { pagerDuty } from '../../channels/pagerduty/pagerduty.ts';
import { destinationKind } from '../../channels/registry.ts';
import { catalogue, kindOf } from '../../events/catalogue.ts';
import type { Destination, Route } from '../../generated/prisma/client.ts';
import { type Facts, matchRoutes, namesOf, passes, type RouteVerdict } from './matching.ts';
import type { Routing } from './routing.ts';

export const OPENED = 'incident.opened';

const closingTypes = Object.keys(catalogue).filter((type) => kindOf({ type }).part === 'closing');

/** What a destination is told under. It is kept with each delivery, and so outlives the routes that set it. */
export interface Terms {
  /** The closings that its routes took, and that it is therefore owed. */
  closings: string[];
  includeSummary: boolean;
}

/** What bears on an event beside the routes. */
export interface Circumstances {
  /** By destination id: those that have heard of the thread since it opened. */
  heard: Map<string, Terms>;
  /** For a destination that has not heard, the event can stand for the opening. */
  standsForOpening: boolean;
  /** These three are media. */
  muted: string[];
  switchedOff: string[];
  openingsOff: string[];
}

export interface DestinationVerdict {
  destination: Destination;
  why: string;
  /** Null if it gets nothing. */
  gets: (Terms & { asOpening: boolean }) | null;
}

export interface Decision {
  routes: RouteVerdict[];
  destinations: DestinationVerdict[];
}

/** The one definition of where an event goes, and why. It reads and changes nothing. */
export function decide(
  { routes, destinations }: Routing,
  facts: Facts,
  circumstances: Circumstances,
): Decision {
  const asItIs = matchRoutes(routes, facts);
  // Asked apart, so that the default route takes it as an opening only if no other route would.
  const asOpening = circumstances.standsForOpening ? matchRoutes(routes, openingOf(facts)) : [];
  return {
    routes: asItIs,
    destinations: destinations.map((destination) => {
      const own = (verdicts: RouteVerdict[]): RouteVerdict[] =>
        verdicts.filter(({ route }) => route.destinations.some(({ id }) => id === destination.id));
      return { destination, ...judge(destination, facts, circumstances, own(asItIs), own(asOpening)) };
    }),
  };
}

export function openingOf(facts: Facts): Facts {
  const type = facts.type.startsWith('maintenance.') ? 'maintenance.scheduled' : OPENED;
  return { ...facts, type, isPublicUpdate: false };
}

function judge(
  destination: Destination,
  facts: Facts,
  { heard, muted, switchedOff, openingsOff }: Circumstances,
  asItIs: RouteVerdict[],
  asOpening: RouteVerdict[],
): Omit<DestinationVerdict, 'destination'> {
  const { medium, label, accepts } = destinationKind(destination.channel);
  const before = heard.get(destination.id);
  const wanted = passes(destination.eventTypes, facts);
  const no = (why: string): ReturnType<typeof judge> => ({ why, gets: null });
  const yes = (why: string, terms: Terms, opens = false): ReturnType<typeof judge> => ({
    why,
    gets: { ...terms, asOpening: opens },
  });

  if (accepts?.(facts.type) === false) return no(`${label} does not take ${facts.type}.`);
  if (switchedOff.includes(medium)) return no(`Its channel is switched off for ${facts.type}.`);

  const matching = firing(asItIs);
  const isSilenced = !destination.enabled || muted.includes(medium);
  if (wanted && before?.closings.includes(facts.type) && (isSilenced || matching.length === 0))
    return yes('It heard of this before, so it is owed the end.', before);

  if (!destination.enabled) return no('It is switched off.');
  if (isSilenced) return no('Every affected component has its channel muted.');

  const opening = before || openingsOff.includes(medium) ? [] : firing(asOpening);
  if (opening.length > 0 && passes(destination.eventTypes, { type: OPENED }))
    return yes(
      `The incident came to match ${namesOf(opening)}, so this is its opening.`,
      termsOf([...opening, ...matching]),
      true,
    );

  if (!wanted) return no(`Its own filter leaves out ${facts.type}.`);
  if (destination.channel === pagerDuty.kind && facts.type === 'incident.acknowledged') {
    // Whatever the routes say: a pager goes on escalating until it is acknowledged, and must not start then.
    return before
      ? yes('It was triggered, so it gets the acknowledgement.', before)
      : no('It has no alert to acknowledge.');
  }
  if (matching.length > 0) return yes(`Matched by ${namesOf(matching)}.`, termsOf(matching));
  return no(asItIs.map(({ route, why }) => `"${route.name}": ${why}`).join(' ') || 'No route names it.');
}

function firing(verdicts: RouteVerdict[]): Route[] {
  return verdicts.filter(({ fires }) => fires).map(({ route }) => route);
}

function termsOf(routes: Route[]): Terms {
  return {
    closings: closingTypes.filter((type) => routes.some(({ eventTypes }) => passes(eventTypes, { type }))),
    includeSummary: routes.some(({ includeSummary }) => includeSummary),
  };
}

export type Switches = Pick<Circumstances, 'muted' | 'switchedOff' | 'openingsOff'>;

const allOn: Switches = { muted: [], switchedOff: [], openingsOff: [] };

/** Decides on an event that is only described, as if its thread had opened with the same facts. */
export function foresee(routing: Routing, facts: Facts, switches = allOn): Decision {
  const untold = { ...switches, heard: new Map<string, Terms>(), standsForOpening: false };
  if (!['update', 'closing'].includes(kindOf(facts).part)) return decide(routing, facts, untold);

  const opening = decide(routing, openingOf(facts), { ...untold, switchedOff: switches.openingsOff });
  const heard = new Map(
    opening.destinations.flatMap(({ destination, gets }) => (gets ? [[destination.id, gets]] : [])),
  );
  return decide(routing, facts, { ...untold, heard });
}
