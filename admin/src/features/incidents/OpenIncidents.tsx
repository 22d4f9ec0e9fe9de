import { IconBellZ } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Empty } from '../../ui/states.tsx';
import { IncidentTable } from './IncidentTable.tsx';

export default function OpenIncidents(): ReactNode {
  return (
    <IncidentTable
      open
      empty={
        <Empty icon={IconBellZ} title="All quiet">
          No incident is open.
        </Empty>
      }
    />
  );
}
