import { Button, Group, Stack } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { openDialog } from '../../ui/Dialog.tsx';
import { Page } from '../../ui/Page.tsx';
import { PageButton } from '../../ui/PageLink.tsx';
import { ChoiceFilter, SearchFilter, useFilter } from '../../ui/filters.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import { counted } from '../../ui/vocabulary.ts';
import { SubscriberTable } from './SubscriberTable.tsx';
import { BulkActions } from './actions.tsx';
import { AddDialog } from './dialogs.tsx';
import { listFileUrl } from './files.ts';
import { channels } from './kinds.ts';
import { states, suppressions } from './vocabulary.ts';

const CountQuery = graphql(`
  query SubscriberCount($slug: String!) {
    project(slug: $slug) {
      subscriberCount
    }
  }
`);

const SubscribersQuery = graphql(`
  query Subscribers(
    $slug: String!
    $search: String
    $state: SubscriberState
    $channel: SubscriberChannel
    $suppression: Suppression
    $after: String
  ) {
    project(slug: $slug) {
      subscribers(
        search: $search
        state: $state
        channel: $channel
        suppression: $suppression
        after: $after
      ) {
        nodes {
          ...SubscriberRow
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
`);

export default function SubscribersPage(): ReactNode {
  const { slug } = useProject();
  const count = useProjectQuery(CountQuery).data?.subscriberCount;
  const search = useFilter('search');
  const state = useFilter('state', states);
  const channel = useFilter('channel', channels);
  const suppression = useFilter('suppression', suppressions);
  const [ids, set] = useState<string[]>([]);

  const filters = {
    search: search.value,
    state: state.value,
    channel: channel.value,
    suppression: state.value === 'SUPPRESSED' ? suppression.value : null,
  };
  const paging = usePaging(filters);
  const result = useProjectQuery(SubscribersQuery, { ...filters, after: paging.after });
  const empty = Object.values(filters).some(Boolean) ? (
    <Empty icon={IconUsers} title="Nobody matches" />
  ) : (
    <Empty icon={IconUsers} title="No subscribers yet">
      Add your own address first, to see what they will get.
    </Empty>
  );

  return (
    <Page
      title="Subscribers"
      description={
        <>
          People outside the team who hear of public incidents.{' '}
          {count !== undefined && `${counted(count, 'is', 'are')} active.`}
        </>
      }
      actions={
        <>
          <PageButton to="imports" variant="default">
            Import
          </PageButton>
          <Button component="a" href={listFileUrl(slug, 'subscribers.csv')} download variant="default">
            Export
          </Button>
          <Button onClick={() => openDialog(<AddDialog />)}>Add subscribers</Button>
        </>
      }
    >
      <Group gap="xs">
        <SearchFilter label="Search by address or name" filter={search} />
        <ChoiceFilter label="Channel" all="Every channel" among={channels} filter={channel} />
        <ChoiceFilter label="State" all="Every state" among={states} filter={state} />
        {state.value === 'SUPPRESSED' && (
          <ChoiceFilter label="Reason" all="Every reason" among={suppressions} filter={suppression} />
        )}
      </Group>
      <Loaded result={result}>
        {({ subscribers }) => (
          <Stack gap="xs">
            <BulkActions rows={subscribers.nodes} selection={{ ids, set }} />
            <SubscriberTable
              label="Subscribers"
              rows={subscribers}
              paging={paging}
              selection={{ ids, set }}
              empty={empty}
            />
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
