import type { ReactNode } from 'react';
import { NoOpenIncident } from '../alerts/NoOpenIncident.tsx';
import { IncidentTable } from './IncidentTable.tsx';

export default function OpenIncidents(): ReactNode {
  return <IncidentTable open empty={<NoOpenIncident />} />;
}
