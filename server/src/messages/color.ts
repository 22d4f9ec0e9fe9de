import type { ComponentStatusName, ComponentView, SeverityName } from '../events/views.ts';

/** Each is dark enough to carry white text. */
export const colors = {
  red: '#c92a2a',
  orange: '#c2410c',
  amber: '#a16207',
  blue: '#1d5fd1',
  green: '#18794e',
  grey: '#5c6472',
};

export const severityColors: Record<SeverityName, string> = {
  critical: colors.red,
  major: colors.orange,
  minor: colors.amber,
  info: colors.blue,
};

const worstFirst: [ComponentStatusName, string][] = [
  ['major_outage', colors.red],
  ['partial_outage', colors.orange],
  ['degraded_performance', colors.amber],
  ['under_maintenance', colors.blue],
  ['operational', colors.green],
];

export function worstColor(components: ComponentView[]): string | undefined {
  return worstFirst.find(([status]) => components.some((component) => component.status === status))?.[1];
}
