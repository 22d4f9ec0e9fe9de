import { destinationKind } from '../../channels/registry.ts';
import { catalogue, kindOf } from '../../events/catalogue.ts';
import type { Destination, Route } from '../../generated/prisma/client.ts';
import { isOwedToThoseWhoHeard } from '../owed.ts';
import { whySwitchedQuiet } from '../switches.ts';
import { type Facts, matchRoutes, namesOf, passes, type RouteVerdict } from './matching.ts';
import { isDefault, type RouteWithDestinations, type Routing } from './routing.ts';

export const OPENED = 'incident.opened';

const closingTypes = Object.keys(catalogue).filter(
  (type) => kindOf({ type }).routable && isOwedToThoseWhoHeard({ type }),
);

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
  /** Those of them for which a message has arrived, or is on its way. */
  alerted: Set<string>;
  /** For a destination that has not heard, the event can stand for the opening. */
  standsForOpening: boolean;
  /** The id of the pager whose webhook brought the news. */
  cameFrom?: string | null;
  /** These three are media. */
  muted: string[];
  switchedOff: string[];
  openingsOff: string[];
}

interface Judgement {
  why: string;
  /** Null if it gets nothing. */
  gets: (Terms & { asOpening: boolean }) | null;
}

export interface DestinationVerdict extends Judgement {
  destination: Destination;
  /** What it would get if any message could get to it. The ledger then shows the message as skipped. */
  misses?: Judgement;
  /** It gets nothing now, but is told after this wait unless the incident is acknowledged. */
  waitSeconds?: number;
  /** For an amendment: those of its recipients who are told. A list may have gained addresses since. */
  onlyTo?: number[];
}

export interface RoutingDecision {
  routes: RouteVerdict[];
  destinations: DestinationVerdict[];
}

/** One destination's part of the routing. */
interface OwnRoutes {
  destination: Destination;
  /** Its routes that take the event as it is. */
  matching: Route[];
  /** Its routes that would take the event if it were the opening. */
  opening: Route[];
  /** Its routes that would take the event if it had not lowered the severity. */
  alarmed?: Route[];
}

/** The one definition of where an event goes, and why. It reads and changes nothing. */
export function decide(routing: Routing, facts: Facts, circumstances: Circumstances): RoutingDecision {
  // Asked apart, so that the default route takes it as an opening only if no other route would.
  const asOpening = circumstances.standsForOpening
    ? decide(routing, openingOf(facts), untold({ ...circumstances, switchedOff: circumstances.openingsOff }))
        .routes
    : [];
  const openers = byDestination(asOpening);

  const byId = new Map(routing.destinations.map((destination) => [destination.id, destination]));
  const whyTellsNobody = (route: RouteWithDestinations): string | null => {
    const gets = ({ id }: { id: string }): unknown => {
      const destination = byId.get(id);
      if (!destination || routing.unreachable?.has(id)) return false;
      const opening = taking(openers.get(id)).filter((one) => one === route);
      return judge({ destination, matching: [route], opening }, facts, circumstances)?.gets;
    };
    if (route.destinations.some((one) => !routing.failing?.has(one.id) && gets(one))) return null;
    if (route.destinations.length === 0) return 'has no destinations';
    return routing.failing?.size && route.destinations.some(gets)
      ? 'every destination that gets this event is failing'
      : 'none of its destinations gets this event';
  };
  const routes = matchRoutes(routing.routes, facts, whyTellsNobody);
  const own = byDestination(routes);
  const { loweredFrom: severity } = facts;
  const alarmed = byDestination(severity ? matchRoutes(routing.routes, { ...facts, severity }) : []);

  const destinations = routing.destinations.map((destination): DestinationVerdict => {
    const { id } = destination;
    const standing = {
      destination,
      matching: taking(own.get(id)),
      opening: taking(openers.get(id)),
      alarmed: taking(alarmed.get(id)),
    };
    const { why, gets } = judge(standing, facts, circumstances) ?? unmatched(own.get(id));
    const obstacle = gets && routing.unreachable?.get(id);
    if (obstacle) return { destination, why: obstacle, gets: null, misses: { why, gets } };
    const waiting = gets || facts.type !== OPENED ? [] : (own.get(id) ?? []).filter(({ waits }) => waits);
    if (waiting.length === 0) return { destination, why, gets };
    return afterWait(destination, waiting, routing, facts, circumstances);
  });
  return { routes, destinations };
}

/** What becomes of a destination that only routes which wait would tell of an opening. */
function afterWait(
  destination: Destination,
  waiting: RouteVerdict[],
  { unreachable }: Routing,
  facts: Facts,
  circumstances: Circumstances,
): DestinationVerdict {
  const first = waiting.reduce((one, other) =>
    other.route.waitSeconds! < one.route.waitSeconds! ? other : one,
  );
  const { why, gets } = judge({ destination, matching: [first.route], opening: [] }, facts, circumstances)!;
  const obstacle = gets ? unreachable?.get(destination.id) : why;
  if (obstacle) return { destination, ...no(obstacle) };
  return { destination, ...unmatched([first]), waitSeconds: first.route.waitSeconds! };
}

export function openingOf(facts: Facts): Facts {
  const type = facts.type.startsWith('maintenance.') ? 'maintenance.scheduled' : OPENED;
  return { ...facts, type, isPublicUpdate: false, isEscalation: false, loweredFrom: null };
}

/** Null if nothing speaks for or against the destination but that none of its routes takes the event. */
function judge(
  { destination, matching, opening, alarmed = [] }: OwnRoutes,
  facts: Facts,
  { heard, alerted, standsForOpening, cameFrom, muted, switchedOff, openingsOff }: Circumstances,
): Judgement | null {
  const { medium, label, accepts, keepsAlerts } = destinationKind(destination.channel);
  const before = heard.get(destination.id);
  const owed = isOwedToThoseWhoHeard(facts) ? before : undefined;
  const wanted = passes(destination.eventTypes, facts);
  const { part } = kindOf(facts);

  if (accepts?.(facts.type) === false) return no(`${label} does not take ${facts.type}.`);
  if (destination.id === cameFrom) return no('The news came from it.');
  if (keepsAlerts && owed) return yes('It was triggered, so its alert is resolved.', owed);

  const quiet = whySwitchedQuiet({ muted, switchedOff }, medium, false);
  if (quiet === 'SWITCHED_OFF') return no(`Its channel is switched off for ${facts.type}.`);
  if (
    wanted &&
    owed?.closings.includes(facts.type) &&
    (!destination.enabled || quiet || matching.length === 0)
  )
    return yes('It heard of this before, so it is owed the end.', owed);

  if (!destination.enabled) return no('It is switched off.');
  if (quiet === 'MUTED') return no('Every affected component has its channel muted.');

  const hasAlert = keepsAlerts === true && alerted.has(destination.id);
  // A pager whose trigger was lost has no alert, and so has not heard.
  const knows = keepsAlerts ? hasAlert : before !== undefined;
  const canOpen = !knows && !openingsOff.includes(medium) && passes(destination.eventTypes, { type: OPENED });
  if (canOpen && opening.length > 0) {
    const why = `The incident came to match ${namesOf(opening)}, so this is its opening.`;
    return yes(why, termsOf([...opening, ...matching]), true);
  }

  if (!wanted) return no(`Its own filter leaves out ${facts.type}.`);
  if (keepsAlerts && facts.type === 'incident.acknowledged') {
    // Whatever the routes say: a pager goes on escalating until it is acknowledged, and must not start then.
    return hasAlert
      ? yes('It was triggered, so it gets the acknowledgement.', before!)
      : no('It has no alert to acknowledge.');
  }
  if (hasAlert && part === 'update' && !facts.isEscalation)
    return no('It was triggered already, and only an escalation pages again.');

  if (matching.length === 0 && before && alarmed.length > 0)
    return yes(
      `It heard of the incident through ${namesOf(alarmed)}, so it is told that the severity was lowered.`,
      before,
    );
  if (matching.length === 0) return null;
  const matched = `Matched by ${namesOf(matching)}.`;
  if (hasAlert && facts.isEscalation)
    return yes(`${matched} The incident became more severe, so it pages again.`, termsOf(matching), true);
  // To a pager, the first that it hears of an open incident is the opening.
  return yes(matched, termsOf(matching), keepsAlerts === true && standsForOpening);
}

function yes(why: string, terms: Terms, asOpening = false): Judgement {
  return { why, gets: { ...terms, asOpening } };
}

function no(why: string): Judgement {
  return { why, gets: null };
}

function unmatched(verdicts: RouteVerdict[] = []): Judgement {
  return no(verdicts.map(({ route, why }) => `"${route.name}": ${why}`).join(' ') || 'No route names it.');
}

function byDestination(verdicts: RouteVerdict[]): Map<string, RouteVerdict[]> {
  const grouped = new Map<string, RouteVerdict[]>();
  for (const verdict of verdicts)
    for (const { id } of verdict.route.destinations) grouped.set(id, [...(grouped.get(id) ?? []), verdict]);
  return grouped;
}

/** A route that tells nobody still counts here, so that each of its destinations is given its own reason. */
function taking(verdicts: RouteVerdict[] = []): Route[] {
  return verdicts
    .filter(({ route, matches, fires }) => (isDefault(route) ? fires : matches))
    .map(({ route }) => route);
}

function termsOf(routes: Route[]): Terms {
  return {
    closings: closingTypes.filter((type) => routes.some(({ eventTypes }) => passes(eventTypes, { type }))),
    includeSummary: routes.some(({ includeSummary }) => includeSummary),
  };
}

export type Switches = Pick<Circumstances, 'muted' | 'switchedOff' | 'openingsOff'>;

const allOn: Switches = { muted: [], switchedOff: [], openingsOff: [] };

/** The circumstances of an event that nobody has heard of. */
export function untold(switches: Switches): Circumstances {
  return { ...switches, heard: new Map(), alerted: new Set(), standsForOpening: false };
}

/** Decides on an event that is only described, as if its thread had opened with the same facts. */
export function foresee(routing: Routing, facts: Facts, switches = allOn): RoutingDecision {
  if (!['update', 'closing'].includes(kindOf(facts).part)) return decide(routing, facts, untold(switches));

  const opening = decide(
    routing,
    openingOf(facts),
    untold({ ...switches, switchedOff: switches.openingsOff }),
  );
  const heard = new Map(
    opening.destinations.flatMap(({ destination, gets }) => (gets ? [[destination.id, gets]] : [])),
  );
  return decide(routing, facts, { ...untold(switches), heard, alerted: new Set(heard.keys()) });
}
