import { storedAuthor } from '../../access/author.ts';
import { kindOf, SUMMARIZED } from '../../events/catalogue.ts';
import { viewOf } from '../../events/views.ts';
import type { Event, Incident, Severity } from '../../generated/prisma/client.ts';
import { heardBy } from '../../ledger/heard.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { isOwedToThoseWhoHeard } from '../owed.ts';
import { UNANSWERED, whyNotForTeam, whyNotRouted } from '../reach.ts';
import { switchedOffFor } from '../switches.ts';
import { decideOnAmendment } from './amendments.ts';
import { type Circumstances, decide, type RoutingDecision, OPENED, type Terms } from './decide.ts';
import { type Facts, INCIDENT_UPDATES } from './matching.ts';
import { presentRouting } from './reachable.ts';
import { decideOnUnanswered, withWaitsOver } from './waited.ts';
import { decideOnSummary } from './summaries.ts';

const PUBLISHED = 'incident.published';

/** Decides on a real event, stored or not, under the routes as they are now. */
export async function routeEvent(
  services: Services,
  tx: Transaction,
  event: Event,
): Promise<RoutingDecision> {
  if (whyNotRouted(event)) return { routes: [], destinations: [] };
  if (event.type === SUMMARIZED)
    return { routes: [], destinations: await decideOnSummary(services, tx, event) };
  if (kindOf(event).amends) return { routes: [], destinations: await decideOnAmendment(tx, event) };
  const routing = await presentRouting(services, tx, event.projectId);
  const told = await heardSinceOpening(tx, event);
  const facts = await factsOf(tx, event);
  if (event.type === UNANSWERED) return decideOnUnanswered(tx, event, routing, facts, told.alerted);
  routing.routes = await withWaitsOver(tx, event, routing.routes, told.heard);
  if (isOwedToThoseWhoHeard(event)) {
    const deletedPagers = { id: { in: [...told.heard.keys()] }, deleted: true };
    routing.destinations.push(...(await tx.destination.findMany({ where: deletedPagers })));
  }
  const standsForOpening = canStandForOpening(event);
  return decide(routing, facts, {
    ...told,
    standsForOpening,
    cameFrom: storedAuthor(event.madeBy)?.actorId,
    muted: event.muted,
    switchedOff: event.switchedOff,
    openingsOff: standsForOpening ? await switchedOffFor(tx, event.projectId, OPENED) : [],
  });
}

/** Nobody is woken for an incident by the news that someone else has taken it on, or has made it public. */
export function canStandForOpening(event: Event): boolean {
  return (
    viewOf(event).incident?.resolvedAt === null &&
    kindOf(event).part === 'update' &&
    !['incident.acknowledged', PUBLISHED].includes(event.type)
  );
}

/** Whether the event is about an open critical incident of which no destination hears, now or earlier. */
export async function leavesCriticalUnrouted(
  tx: Transaction,
  event: Event,
  { destinations }: RoutingDecision,
): Promise<boolean> {
  const isOpenAndCritical = event.severity === 'CRITICAL' && viewOf(event).incident?.resolvedAt === null;
  const isNews = !whyNotForTeam(event) && !kindOf(event).amends;
  if (!isOpenAndCritical || !isNews || destinations.some(({ gets }) => gets)) return false;
  return (await heardSinceOpening(tx, event)).alerted.size === 0;
}

/** The facts of an incident's opening, were it opened as it now stands. */
export async function factsOfIncident(tx: Transaction, incident: Incident): Promise<Facts> {
  const { severity, scope, monitor, source, environment, tier } = incident;
  return { type: OPENED, severity, components: await keysOf(tx, scope), monitor, source, environment, tier };
}

async function keysOf(tx: Transaction, scope: string[]): Promise<string[]> {
  const keys = { where: { id: { in: scope } }, select: { key: true } };
  const named = [...(await tx.component.findMany(keys)), ...(await tx.componentGroup.findMany(keys))];
  // Ids stand in for components that were deleted, or the event would seem to concern the whole project.
  return named.length > 0 ? named.map(({ key }) => key) : scope;
}

export async function factsOf(tx: Transaction, event: Event): Promise<Facts> {
  const { incident } = viewOf(event);
  const publicText = event.publicView !== null && viewOf(event, 'publicView').incident?.update.body;
  return {
    type: event.type,
    isPublicUpdate:
      event.type === PUBLISHED || (event.type === 'incident.status_changed' && Boolean(publicText)),
    isEscalation: await isEscalation(tx, event),
    loweredFrom: await loweredFrom(tx, event),
    severity: event.severity,
    components: await keysOf(tx, event.scope),
    monitor: incident?.monitor,
    source: incident && (incident.source ?? 'manual'),
    environment: incident?.environment,
    tier: incident && (incident.tier ?? 'interrupt'),
  };
}

async function isEscalation(tx: Transaction, event: Event): Promise<boolean> {
  if (!INCIDENT_UPDATES.includes(event.type)) return false;
  const previous = await teamEventBefore(tx, event, [OPENED, ...INCIDENT_UPDATES]);
  return previous !== null && rankOf(event) < rankOf(previous);
}

async function loweredFrom(tx: Transaction, event: Event): Promise<Severity | null> {
  const changing = [...INCIDENT_UPDATES, PUBLISHED];
  if (!changing.includes(event.type)) return null;
  const previous = await teamEventBefore(tx, event, [OPENED, ...changing]);
  return previous && rankOf(event) > rankOf(previous) ? previous.severity : null;
}

function rankOf(event: Event): number {
  return viewOf(event).incident!.severityRank;
}

function teamEventBefore(
  tx: Transaction,
  { threadId, sequence }: Event,
  types: string[],
): Promise<Event | null> {
  return tx.event.findFirst({
    where: { threadId, sequence: { lt: sequence }, type: { in: types }, reach: { not: 'SUBSCRIBERS' } },
    orderBy: { sequence: 'desc' },
  });
}

/** An incident that is reopened starts afresh. */
async function heardSinceOpening(
  tx: Transaction,
  event: Event,
): Promise<Pick<Circumstances, 'heard' | 'alerted'>> {
  const heard = new Map<string, Terms>();
  const alerted = new Set<string>();
  if (!['update', 'closing'].includes(kindOf(event).part)) return { heard, alerted };

  const opening = await teamEventBefore(tx, event, [OPENED]);
  for (const { sequence, type, state, grounds } of await heardBy(tx, event, 'ROUTE')) {
    if (opening && sequence < opening.sequence) continue;
    const { closings, includeSummary } = grounds;
    for (const [id, types] of Object.entries(closings)) {
      heard.set(id, {
        closings: [...new Set([...(heard.get(id)?.closings ?? []), ...types])],
        includeSummary,
      });
      // A retraction has resolved the alert, so an incident that is put back must page again.
      if (type === 'incident.retracted') alerted.delete(id);
      else if (state !== 'FAILED' && state !== 'SKIPPED') alerted.add(id);
    }
  }
  return { heard, alerted };
}
