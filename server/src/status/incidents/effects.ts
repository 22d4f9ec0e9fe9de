import { isForAllWhoSee, readSight, seesNotice } from '../../events/visibility.ts';
import type { ComponentStatus, Incident } from '../../generated/prisma/client.ts';
import type { Change } from '../change.ts';
import type { Statuses } from './affected.ts';

type Step<Value> = { before: Value; after: Value };

/** What an update changed beside the status and severity, kept so that retracting it can take that back. */
export type Effects = {
  title: Step<string>;
  /** Only if the update showed the incident to someone new. One that only narrowed its readers is never taken back. */
  onlyFor?: Step<string[]>;
  /** Only if the update added components to an incident whose own were all restricted. */
  scope?: Step<string[]>;
  /** Null where the incident did not affect the component. */
  components: (Step<ComponentStatus | null> & { componentId: string })[];
};

/** How the incident now differs from how it was. */
export async function effectsSince(
  change: Change,
  incident: Incident,
  was: Incident,
  { before: statuses, after: present }: Step<Statuses>,
): Promise<Effects> {
  const components = [...new Set([...statuses.keys(), ...present.keys()])]
    .map((id) => ({ componentId: id, before: statuses.get(id) ?? null, after: present.get(id) ?? null }))
    .filter(({ before, after }) => before !== after);
  const hasNewReaders = !isForAllWhoSee(incident, was);
  return {
    title: { before: was.title, after: incident.title },
    components,
    ...(hasNewReaders && { onlyFor: { before: was.onlyFor, after: incident.onlyFor } }),
    ...((await outgrewHiddenScope(change, incident, was)) && {
      scope: { before: was.scope, after: incident.scope },
    }),
  };
}

async function outgrewHiddenScope(
  { tx, project }: Change,
  incident: Incident,
  was: Incident,
): Promise<boolean> {
  if (incident.scope.every((id) => was.scope.includes(id))) return false;
  return !seesNotice(await readSight(tx, project.id, []), { onlyFor: [], scope: was.scope });
}
