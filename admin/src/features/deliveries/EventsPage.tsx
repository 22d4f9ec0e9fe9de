import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { ChoiceFilter, useFilter } from '../../ui/filters.tsx';
import { Page } from '../../ui/Page.tsx';
import { PageButton } from '../../ui/PageLink.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Loaded } from '../../ui/states.tsx';
import { named } from './channels.ts';
import { Events, EventTable } from './EventTable.tsx';
import { ExportDeliveriesButton } from './ExportDialog.tsx';

const kinds = named([['personal', 'Confirmations, digests, bundles and invitations']]);

export default function EventsPage(): ReactNode {
  const kind = useFilter('kind', kinds);
  const paging = usePaging(kind.value);
  const result = useProjectQuery(
    Events,
    { first: 25, after: paging.after, personal: kind.value === 'personal' },
    { poll: true },
  );
  return (
    <Page
      title="Deliveries"
      description="Everything that happened, and what came of telling people."
      actions={
        <>
          <ExportDeliveriesButton />
          <PageButton to="deliveries/history" variant="default">
            Delivery history
          </PageButton>
        </>
      }
    >
      <Group>
        <ChoiceFilter label="Kind" all="Status messages" among={kinds} filter={kind} />
      </Group>
      <Loaded result={result}>{({ events }) => <EventTable events={events} paging={paging} />}</Loaded>
    </Page>
  );
}
