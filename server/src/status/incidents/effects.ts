import type { ComponentStatus, Incident } from '../../generated/prisma/client.ts';
import type { Change } from '../change.ts';

type Step<Value> = { before: Value; after: Value };

/** What an update changed beside the status and severity, kept so that retracting it can take that back. */
export type Effects = {
  title: Step<string>;
  /** Null where the incident did not affect the component. */
  components: (Step<ComponentStatus | null> & { componentId: string })[];
};

export async function statusesGiven(
  { tx }: Change,
  incidentId: string,
): Promise<Map<string, ComponentStatus>> {
  const affected = await tx.affectedComponent.findMany({ where: { incidentId } });
  return new Map(affected.map(({ componentId, status }) => [componentId, status]));
}

/** How the incident now differs from one with this title and these statuses. */
export async function effectsSince(
  change: Change,
  incident: Incident,
  title: string,
  statuses: Map<string, ComponentStatus>,
): Promise<Effects> {
  const present = await statusesGiven(change, incident.id);
  const components = [...new Set([...statuses.keys(), ...present.keys()])]
    .map((id) => ({ componentId: id, before: statuses.get(id) ?? null, after: present.get(id) ?? null }))
    .filter(({ before, after }) => before !== after);
  return { title: { before: title, after: incident.title }, components };
}
