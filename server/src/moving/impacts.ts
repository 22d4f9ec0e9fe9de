import type { ComponentStatus } from '../generated/prisma/client.ts';
import type { Impact } from '../status/incidents/impacts.ts';
import type { ThreadRecord } from './statuspage/records.ts';

/** The ids of all components that a thread or its updates name, on Statuspage. */
export function namedIn({ components, incident_updates: updates }: ThreadRecord): string[] {
  const inUpdates = updates.flatMap((update) => update.affected_components.map(({ code }) => code));
  return [...new Set([...components, ...inUpdates])];
}

export function hasHistory({ incident_updates: updates }: ThreadRecord): boolean {
  return updates.some((update) => update.affected_components.some(({ new_status }) => new_status));
}

/**
 * What a thread's updates did to its components, under their ids on Statuspage. A status lasts until an update gives
 * another, and never beyond the thread's `end`.
 */
export function impactsOf({ incident_updates: updates }: ThreadRecord, end: Date | null): Impact[] {
  const impacts: Impact[] = [];
  const lasting = new Map<string, Impact>();
  function set(componentId: string, status: ComponentStatus, at: Date): void {
    const before = lasting.get(componentId);
    if (before?.status === status) return;
    if (before) before.until = at;
    lasting.delete(componentId);
    if (status === 'OPERATIONAL') return;
    const impact = { componentId, status, since: at, until: end };
    lasting.set(componentId, impact);
    impacts.push(impact);
  }

  for (const { status, at, affected_components: affected } of updates) {
    if (end && at >= end) break;
    // It may be reopened later.
    if (status === 'resolved') for (const id of [...lasting.keys()]) set(id, 'OPERATIONAL', at);
    else for (const { code, new_status } of affected) if (new_status) set(code, new_status, at);
  }
  return impacts.filter(({ since, until }) => !until || until > since);
}

/** The same under the ids here, without the components that did not come. */
export function withOwnIds(impacts: Impact[], ids: Map<string, string>): Impact[] {
  return impacts.flatMap((impact) => {
    const componentId = ids.get(impact.componentId);
    return componentId ? { ...impact, componentId } : [];
  });
}
