import type { ReactNode } from 'react';
import { Slot } from '../../shell/Slot.tsx';
import { Page } from '../../ui/Page.tsx';
import { NewIncidentButton } from '../incidents/NewIncidentButton.tsx';

export default function OverviewPage(): ReactNode {
  return (
    <Page title="Overview" actions={<NewIncidentButton />}>
      <Slot name="overview" props={{}} />
    </Page>
  );
}
