import { Group } from '@mantine/core';
import { IconUrgent } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ChoiceFilter, useFilter } from '../../ui/filters.tsx';
import { Page } from '../../ui/Page.tsx';
import { Empty } from '../../ui/states.tsx';
import type { Vocabulary } from '../../ui/vocabulary.ts';
import { IncidentTable } from './IncidentTable.tsx';
import { NewIncidentButton } from './NewIncidentButton.tsx';

const views: Vocabulary<'open' | 'resolved'> = {
  open: { label: 'Open', tone: 'serious' },
  resolved: { label: 'Resolved', tone: 'good' },
};

export default function IncidentsPage(): ReactNode {
  const view = useFilter('show', views);
  return (
    <Page
      title="Incidents"
      description="What went wrong, and what you have said about it."
      actions={<NewIncidentButton />}
    >
      <Group>
        <ChoiceFilter label="Show" all="Open and resolved" among={views} filter={view} />
      </Group>
      <IncidentTable
        open={view.value && view.value === 'open'}
        empty={
          <Empty icon={IconUrgent} title={`No ${view.value ?? ''} incidents`}>
            When something breaks, publish it here and everyone who needs to know is told.
          </Empty>
        }
      />
    </Page>
  );
}
