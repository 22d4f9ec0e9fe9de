import type { ReactNode } from 'react';
import { Notice } from '../../ui/Notice.tsx';
import { IncidentTable } from './IncidentTable.tsx';

export default function OpenIncidents(): ReactNode {
  return (
    <IncidentTable
      open
      empty={
        <Notice tone="good" title="All quiet.">
          No incident is open.
        </Notice>
      }
    />
  );
}
