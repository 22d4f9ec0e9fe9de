// An incident follows the latest update that stands. Whatever has been changed again since is left alone.
import { isDeepStrictEqual } from 'node:util';
import type { Incident, IncidentUpdate } from '../generated/prisma/client.ts';
import type { Change } from '../status/change.ts';
import { settleStatus } from '../status/component-status.ts';
import { statusesGiven } from '../status/incidents/affected.ts';
import type { Effects } from '../status/incidents/effects.ts';

type Side = 'before' | 'after';

/** Sets the incident to how it was just before or just after `update`. `earlier` are those that stand before it, newest first. */
export async function windTo(
  change: Change,
  incident: Incident,
  to: Side,
  update: IncidentUpdate,
  earlier: IncidentUpdate[],
): Promise<Incident> {
  const from: Side = to === 'before' ? 'after' : 'before';
  const moved = <Value>(present: Value, step: Record<Side, Value>): Value =>
    isDeepStrictEqual(present, step[from]) ? step[to] : present;
  const effects = update.effects as Effects | null;

  const status = moved(incident.status, { before: earlier[0]!.status, after: update.status });
  const standing = to === 'after' ? [update, ...earlier] : earlier;
  const wound = await change.tx.incident.update({
    where: { id: incident.id },
    data: {
      status,
      resolvedAt: status === 'RESOLVED' ? (incident.resolvedAt ?? resolutionIn(standing).createdAt) : null,
      ...(status === 'RESOLVED' && { heldUntil: null }),
      severity: moved(incident.severity, { before: earlier[0]!.severity, after: update.severity }),
      title: effects ? moved(incident.title, effects.title) : undefined,
      onlyFor: effects?.onlyFor && moved(incident.onlyFor, effects.onlyFor),
      scope: effects?.scope && moved(incident.scope, effects.scope),
    },
  });

  const statuses = await statusesGiven(change, incident.id);
  const steps = effects?.components ?? [];
  for (const step of steps) {
    const key = { incidentId: incident.id, componentId: step.componentId };
    const status = moved(statuses.get(step.componentId) ?? null, step);
    await change.tx.affectedComponent.deleteMany({ where: key });
    if (status && (await change.tx.component.count({ where: { id: step.componentId } })) > 0)
      await change.tx.affectedComponent.create({ data: { ...key, status } });
  }
  await settleStatus(
    change,
    [...statuses.keys(), ...steps.map((step) => step.componentId)],
    // Its end may have been set to another time than that of the update which resolved it.
    (wound.resolvedAt ? null : incident.resolvedAt) ?? update.createdAt,
  );
  return wound;
}

/** The first of the latest updates that all say "resolved". */
function resolutionIn(newestFirst: IncidentUpdate[]): IncidentUpdate {
  const lastOpen = newestFirst.findIndex(({ status }) => status !== 'RESOLVED');
  return newestFirst.at(lastOpen < 0 ? -1 : lastOpen - 1)!;
}
