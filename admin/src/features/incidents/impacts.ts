import type { ComponentStatus, IncidentDetailsFragment, IncidentEditInput } from '../../generated/graphql.ts';
import { instantOf, typedTime } from './times.tsx';

/** An empty time stands for the incident's start or end, and so follows when that is corrected. */
interface TypedImpact {
  component: string;
  status: ComponentStatus;
  since: string;
  until: string;
}

export interface ImpactValues {
  startedAt: string;
  resolvedAt: string;
  /** The keys of those that are on the incident. */
  components: string[];
  impacts: TypedImpact[];
}

export function wholeTime(component: string): TypedImpact {
  return { component, status: 'PARTIAL_OUTAGE', since: '', until: '' };
}

export function impactValues({
  startedAt,
  resolvedAt,
  components,
  impacts,
}: IncidentDetailsFragment): ImpactValues {
  return {
    startedAt: typedTime(startedAt),
    resolvedAt: typedTime(resolvedAt),
    components: components.map(({ component }) => component.key),
    impacts: impacts.map(({ component, status, since, until }) => ({
      component: component.key,
      status,
      since: since === startedAt ? '' : typedTime(since),
      until: until === resolvedAt ? '' : typedTime(until),
    })),
  };
}

/** Only the parts that were changed. */
export function correctionOf(
  incident: IncidentDetailsFragment,
  values: ImpactValues,
  changes: Partial<ImpactValues>,
): IncidentEditInput {
  const stored = [
    incident.startedAt,
    incident.resolvedAt,
    ...incident.impacts.flatMap(({ since, until }) => [since, until]),
  ];
  const before = impactValues(incident);
  const typedFor = ({ impacts }: ImpactValues, key: string): string =>
    JSON.stringify(impacts.filter(({ component }) => component === key));
  const changed = values.impacts.filter(
    ({ component }) => typedFor(values, component) !== typedFor(before, component),
  );
  return {
    incident: incident.id,
    startedAt: instantOf(changes.startedAt, stored),
    resolvedAt: instantOf(changes.resolvedAt, stored),
    impacts: changed.map((impact) => ({
      ...impact,
      since: instantOf(impact.since, stored),
      until: instantOf(impact.until, stored),
    })),
    notAffected: before.components.filter((key) => !values.components.includes(key)),
  };
}
