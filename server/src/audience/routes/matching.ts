import { Duration } from 'luxon';
import type { Route, Severity } from '../../generated/prisma/client.ts';
import { isDefault, type RouteWithDestinations } from './routing.ts';

/** All that routes look at in an event. */
export interface Facts {
  type: string;
  /** A status change that carries public text is a public update as well, and so is going public. */
  isPublicUpdate?: boolean;
  /** An update that makes its incident more severe. */
  isEscalation?: boolean;
  /** On an update that makes its incident less severe: the severity that it had. */
  loweredFrom?: Severity | null;
  severity?: Severity | null;
  /** The keys of the components concerned, and of their groups. */
  components: string[];
  monitor?: string | null;
  source?: string | null;
  environment?: string | null;
  tier?: string | null;
}

export interface RouteVerdict {
  route: RouteWithDestinations;
  /** The event is in its scope and meets its conditions. */
  matches: boolean;
  fires: boolean;
  /** It would match, but its wait has not run out. */
  waits?: true;
  why: string;
}

/** The types of event that can change an incident's severity. */
export const INCIDENT_UPDATES = ['incident.updated', 'incident.status_changed'];

const anyOf = new Intl.ListFormat('en', { type: 'disjunction' });
const allOf = new Intl.ListFormat('en');

export function namesOf(routes: { name: string }[]): string {
  return allOf.format(routes.map(({ name }) => `"${name}"`));
}

export function waitInWords(seconds: number): string {
  return Duration.fromObject({ seconds }, { locale: 'en' }).rescale().toHuman();
}

/**
 * Which routes fire for an event, and why. One that tells nobody does not, and so leaves the event to the default.
 * So does one that waits, or the first minutes would be silent.
 */
export function matchRoutes(
  routes: RouteWithDestinations[],
  facts: Facts,
  whyTellsNobody: (route: RouteWithDestinations) => string | null = () => null,
): RouteVerdict[] {
  const verdicts = routes.map((route): RouteVerdict => {
    const miss = missOf(route, facts);
    if (miss) return { route, matches: false, fires: false, why: miss };
    if (route.waitSeconds && !route.hasWaited) {
      const why = `It waits, and sends only if the incident is still unacknowledged after ${waitInWords(route.waitSeconds)}.`;
      return { route, matches: false, fires: false, waits: true, why };
    }
    const lack = isDefault(route) ? null : whyTellsNobody(route);
    if (!lack)
      return {
        route,
        matches: true,
        fires: true,
        why: 'The event is in its scope and meets its conditions.',
      };
    return { route, matches: true, fires: false, why: `It matches, but ${lack}.` };
  });

  const others = verdicts.filter(({ route, matches }) => matches && !isDefault(route) && !route.waitSeconds);
  const fired = others.filter(({ fires }) => fires).map(({ route }) => route);
  return verdicts.map((verdict) => {
    if (!verdict.matches || !isDefault(verdict.route)) return verdict;
    if (fired.length > 0)
      return {
        ...verdict,
        fires: false,
        why: `It fires only when no other route does, and ${namesOf(fired)} did.`,
      };
    return {
      ...verdict,
      why: others.length > 0 ? 'No other route tells anybody.' : 'No other route matches.',
    };
  });
}

/** Whether a filter of event types lets the event through. */
export function passes(
  eventTypes: string[],
  { type, isPublicUpdate }: Pick<Facts, 'type' | 'isPublicUpdate'>,
): boolean {
  if (eventTypes.length === 0 || eventTypes.includes(type)) return true;
  return isPublicUpdate === true && eventTypes.includes('incident.updated');
}

/** A scope is the sum of its components, monitors and sources: any one of them is enough. */
export function isInScope({ components, monitors, sources }: Route, facts: Facts): boolean {
  return (
    components.length + monitors.length + sources.length === 0 ||
    components.some((key) => facts.components.includes(key)) ||
    (components.length > 0 && concernsWholeProject(facts)) ||
    holds(monitors, facts.monitor) ||
    holds(sources, facts.source)
  );
}

/** A person who names no component means them all. An alert that names none does not page every team. */
function concernsWholeProject({ components, type, source }: Facts): boolean {
  return components.length === 0 && (source === 'manual' || type.startsWith('maintenance.'));
}

/** The first thing that keeps a route from matching. */
export function missOf(route: Route, facts: Facts): string | undefined {
  if (route.waitSeconds && !facts.type.startsWith('incident.'))
    return 'It waits for an acknowledgement, and so takes only incidents.';
  if (!isInScope(route, facts))
    return `It is only for ${anyOf.format([...route.components, ...route.monitors, ...route.sources])}.`;
  if (!passes(route.eventTypes, facts)) return `It does not take ${facts.type}.`;

  const conditions = [
    ['severity', route.severities, facts.severity],
    ['environment', route.environments, facts.environment],
    ['tier', route.tiers, facts.tier],
  ] as const;
  const unmet = conditions.find(([, wanted, value]) => wanted.length > 0 && !holds(wanted, value));
  if (!unmet) return undefined;
  const [condition, wanted, value] = unmet;
  return `It needs the ${condition} ${anyOf.format(wanted).toLowerCase()}, and the event has ${value?.toLowerCase() ?? 'none'}.`;
}

/** These names are typed by hand in several tools, so their case is not held against them. */
function holds(wanted: string[], value: string | null | undefined): boolean {
  return wanted.some((one) => one.toLowerCase() === value?.toLowerCase());
}
