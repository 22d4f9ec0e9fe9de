import type { contentsOf } from './contents.ts';

type Contents = Awaited<ReturnType<typeof contentsOf>>;

/** By a fixture's version: changes its rows as the later migrations should. */
export const rewrites: Record<string, (before: Contents) => void> = {
  '0.1.0'(before) {
    for (const { finding } of before.Alarm as { finding }[]) {
      if (!finding?.componentIds) continue;
      finding.components = Object.fromEntries(finding.componentIds.map((id) => [id, finding.severity]));
      delete finding.componentIds;
    }
    for (const delivery of before.Delivery) {
      if ('urgent' in delivery) delivery.priority = delivery.urgent ? 0 : 1;
      delete delivery.urgent;
    }
    // Internal incidents gain their place in the status history.
    for (const { id: causeId } of before.Incident.filter(({ internal }) => internal)) {
      for (const { componentId, status } of before.AffectedComponent.filter(
        ({ incidentId }) => incidentId === causeId,
      ))
        if (!before.StatusSpan.some((span) => span.causeId === causeId))
          before.StatusSpan.push({ causeId, componentId, status });
    }
  },
};
