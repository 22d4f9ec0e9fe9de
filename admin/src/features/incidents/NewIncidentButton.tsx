import type { ReactNode } from 'react';
import { useProject } from '../../shell/session.ts';
import { PageButton } from '../../ui/PageLink.tsx';

export function NewIncidentButton(): ReactNode {
  return useProject().can('RESPONDER') && <PageButton to="incidents/new">New incident</PageButton>;
}
