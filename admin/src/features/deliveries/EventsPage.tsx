import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { Page } from '../../ui/Page.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Loaded } from '../../ui/states.tsx';
import { Events, EventTable } from './EventTable.tsx';

export default function EventsPage(): ReactNode {
  const paging = usePaging();
  const result = useProjectQuery(Events, { first: 25, after: paging.after }, { poll: true });
  return (
    <Page title="Deliveries" description="Everything that happened, and what came of telling people.">
      <Loaded result={result}>{({ events }) => <EventTable events={events} paging={paging} />}</Loaded>
    </Page>
  );
}
