import { heardBy } from '../../delivery/ledger/heard.ts';
import { kindOf } from '../../events/catalogue.ts';
import { viewOf } from '../../events/views.ts';
import type { Event } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Grounds } from '../audience.ts';
import { switchedOffFor } from '../switches.ts';
import { decide, type Decision, OPENED, type Terms } from './decide.ts';
import type { Facts } from './matching.ts';
import { routingOf } from './routing.ts';

export interface RouteGrounds extends Grounds {
  /** By the id of each destination that the delivery is for: the closings that it is owed. */
  closings: Record<string, string[]>;
  includeSummary: boolean;
  asOpening: boolean;
}

/** Decides on a real event, stored or not, under the routes as they are now. */
export async function routeEvent(tx: Transaction, event: Event): Promise<Decision> {
  const routing = await routingOf(tx, event.projectId);
  const { incident } = viewOf(event);
  // Nobody is woken for an incident by the news that someone else has taken it on.
  const standsForOpening =
    incident?.resolvedAt === null &&
    kindOf(event).part === 'update' &&
    event.type !== 'incident.acknowledged';

  return decide(routing, await factsOf(tx, event), {
    heard: await heardSinceOpening(tx, event),
    standsForOpening,
    muted: event.muted,
    switchedOff: event.switchedOff,
    openingsOff: standsForOpening ? await switchedOffFor(tx, event.projectId, OPENED) : [],
  });
}

async function factsOf(tx: Transaction, event: Event): Promise<Facts> {
  const { incident } = viewOf(event);
  const keys = { where: { id: { in: event.scope } }, select: { key: true } };
  const named = [...(await tx.component.findMany(keys)), ...(await tx.componentGroup.findMany(keys))];
  const publicText = event.publicView !== null && viewOf(event, 'publicView').incident?.update.body;
  return {
    type: event.type,
    isPublicUpdate: event.type === 'incident.status_changed' && Boolean(publicText),
    severity: event.severity,
    // Ids stand in for components that were deleted, or the event would seem to concern the whole project.
    components: named.length > 0 ? named.map(({ key }) => key) : event.scope,
    monitor: incident?.monitor,
    source: incident && (incident.source ?? 'manual'),
    environment: incident?.environment,
    tier: incident && (incident.tier ?? 'interrupt'),
  };
}

/** An incident that is reopened starts afresh. */
async function heardSinceOpening(tx: Transaction, event: Event): Promise<Map<string, Terms>> {
  const heard = new Map<string, Terms>();
  if (!['update', 'closing'].includes(kindOf(event).part)) return heard;

  const opening = await tx.event.findFirst({
    where: {
      threadId: event.threadId,
      sequence: { lt: event.sequence },
      type: OPENED,
      reach: { not: 'SUBSCRIBERS' },
    },
    orderBy: { sequence: 'desc' },
    select: { sequence: true },
  });
  for (const { sequence, grounds } of await heardBy(tx, event, 'ROUTE')) {
    if (opening && sequence < opening.sequence) continue;
    const { closings, includeSummary } = grounds as RouteGrounds;
    for (const [id, types] of Object.entries(closings))
      heard.set(id, {
        closings: [...new Set([...(heard.get(id)?.closings ?? []), ...types])],
        includeSummary,
      });
  }
  return heard;
}
