import type { DraftFragment, IncidentOpenInput } from '../../generated/graphql.ts';
import { teamValues } from './TeamFields.tsx';
import { instantOf } from './times.tsx';

/** The composer's values. Its times are as typed, in the browser's zone. */
export type Composition = Omit<IncidentOpenInput, 'project' | 'startedAt' | 'resolvedAt'> & {
  startedAt: string;
  resolvedAt: string;
};

/** A draft's values, or without one a blank form's. */
export function compositionOf(draft: Partial<DraftFragment> = {}): Composition {
  return {
    ...teamValues(draft),
    title: draft.title ?? '',
    body: draft.body ?? '',
    severity: draft.severity ?? 'MAJOR',
    status: 'INVESTIGATING',
    components: draft.components?.map(({ component, status }) => ({ component, status })) ?? [],
    onlyFor: draft.onlyFor ?? [],
    internal: draft.internal ?? false,
    silent: false,
    nextUpdateBy: null,
    startedAt: '',
    resolvedAt: '',
  };
}

export function openingOf(project: string, values: Composition): IncidentOpenInput {
  return {
    ...values,
    project,
    silent: values.silent || values.resolvedAt !== '',
    nextUpdateBy: values.internal || values.resolvedAt ? null : values.nextUpdateBy,
    startedAt: instantOf(values.startedAt),
    resolvedAt: instantOf(values.resolvedAt),
  };
}
