import { Suspense, use, type ReactNode } from 'react';
import type { Section, SlotProps } from './feature.ts';
import { features } from './features.ts';
import { ProjectContext, reaches } from './session.ts';

interface Props<Name extends keyof SlotProps> {
  name: Name;
  props: SlotProps[Name];
}

/** Shows every feature's sections for one place. */
export function Slot<Name extends keyof SlotProps>({ name, props }: Props<Name>): ReactNode {
  const role = use(ProjectContext)?.role ?? 'VIEWER';
  return features
    .flatMap((feature): Section<SlotProps[Name]>[] => feature.sections?.[name] ?? [])
    .filter((section) => reaches(role, section.role))
    .toSorted((a, b) => a.order - b.order)
    .map((section, index) => (
      <Suspense key={index}>
        <section.component {...props} />
      </Suspense>
    ));
}
