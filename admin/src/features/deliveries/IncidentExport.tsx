import type { ReactNode } from 'react';
import { ExportButton } from '../../ui/ExportButton.tsx';

export default function IncidentExport({ incidentId }: { incidentId: string }): ReactNode {
  return (
    <ExportButton file="deliveries" filter={{ incident: incidentId }}>
      Export deliveries
    </ExportButton>
  );
}
