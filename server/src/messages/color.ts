import type { ComponentStatusName, EventView, SeverityName } from '../events/views.ts';

// Each is dark enough to carry white text.
const [red, orange, amber, blue, green] = ['#c92a2a', '#c2410c', '#a16207', '#1d5fd1', '#18794e'];

const bySeverity: Record<SeverityName, string> = { critical: red, major: orange, minor: amber, info: blue };

const worstFirst: [ComponentStatusName, string][] = [
  ['major_outage', red],
  ['partial_outage', orange],
  ['degraded_performance', amber],
  ['under_maintenance', blue],
  ['operational', green],
];

export function colorOf({ incident, components = [] }: EventView): string {
  if (incident) return incident.status === 'resolved' ? green : bySeverity[incident.severity];
  return (
    worstFirst.find(([status]) => components.some((component) => component.status === status))?.[1] ?? blue
  );
}
