import type { RouteRowFragment, Tier } from '../../generated/graphql.ts';
import { optionsByKey } from '../../ui/vocabulary.ts';
import type { Routing } from './operations.ts';

export const tierOptions: { value: Tier; label: string }[] = [
  { value: 'INTERRUPT', label: 'Interrupt' },
  { value: 'DIGEST', label: 'Digest' },
];

export const usualSources = ['manual', 'monitor', 'alertmanager', 'grafana', 'uptime_kuma'];

export function typesOf({ routableEventTypes }: Routing): string[] {
  return routableEventTypes.map(({ type }) => type);
}

export function componentOptions({
  components,
  componentGroups,
}: Routing): { value: string; label: string }[] {
  return [
    ...componentGroups.map(({ key, name }) => ({ value: key, label: `${name} (group)` })),
    ...optionsByKey(components),
  ];
}

export function matchesEverything(route: RouteRowFragment): boolean {
  const { components, monitors, sources, severities, eventTypes, environments, tiers } = route;
  return [components, monitors, sources, severities, eventTypes, environments, tiers].flat().length === 0;
}
