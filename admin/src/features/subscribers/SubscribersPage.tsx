import { Button, Group } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { SubscriberRowFragment, SubscriberState } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { openDialog } from '../../ui/Dialog.tsx';
import { ChoiceFilter, SearchFilter, useFilter } from '../../ui/filters.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import { counted, severities, type Vocabulary } from '../../ui/vocabulary.ts';
import { LastDelivery } from '../deliveries/LastDelivery.tsx';
import { subscriberActions } from './actions.tsx';
import { AddDialog } from './dialogs.tsx';

const SubscribersQuery = graphql(`
  query Subscribers($slug: String!, $search: String, $state: SubscriberState, $after: String) {
    project(slug: $slug) {
      subscriberCount
      components {
        key
        name
      }
      componentGroups {
        key
        name
      }
      subscribers(search: $search, state: $state, after: $after) {
        nodes {
          ...SubscriberRow
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
  fragment SubscriberRow on Subscriber {
    id
    email
    name
    state
    followsAll
    components
    groups
    minSeverity
    lastDelivery {
      ...LastDelivery
    }
  }
`);

const states: Vocabulary<SubscriberState> = {
  ACTIVE: { label: 'Active', tone: 'good' },
  UNCONFIRMED: { label: 'Unconfirmed', tone: 'caution' },
  SUPPRESSED: { label: 'Suppressed', tone: 'bad' },
  UNSUBSCRIBED: { label: 'Unsubscribed', tone: 'quiet' },
};

export default function SubscribersPage(): ReactNode {
  const search = useFilter('search');
  const state = useFilter('state', states);
  const paging = usePaging(search.value, state.value);
  const result = useProjectQuery(SubscribersQuery, {
    search: search.value,
    state: state.value,
    after: paging.after,
  });
  const empty =
    search.value || state.value ? (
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
          {result.data && `${counted(result.data.subscriberCount, 'is', 'are')} active.`}
        </>
      }
      actions={<Button onClick={() => openDialog(<AddDialog />)}>Add subscribers</Button>}
    >
      <Group gap="xs">
        <SearchFilter label="Search by address or name" filter={search} />
        <ChoiceFilter label="State" all="Every state" among={states} filter={state} />
      </Group>
      <Loaded result={result}>
        {({ subscribers, components, componentGroups }) => (
          <DataTable
            label="Subscribers"
            rows={subscribers}
            paging={paging}
            columns={{
              Subscriber: ({ email, name }) => (
                <>
                  {email ?? <em>Erased</em>}
                  <Aside>{name}</Aside>
                </>
              ),
              State: (subscriber) => <Badge {...states[subscriber.state]} />,
              'Hears of': (subscriber) =>
                subscriber.state !== 'UNSUBSCRIBED' && (
                  <Interests subscriber={subscriber} among={[...componentGroups, ...components]} />
                ),
              'Last delivery': ({ lastDelivery }) => <LastDelivery delivery={lastDelivery} />,
            }}
            menu={{ name: ({ email }) => email ?? '', actions: subscriberActions }}
            empty={empty}
          />
        )}
      </Loaded>
    </Page>
  );
}

interface InterestsProps {
  subscriber: SubscriberRowFragment;
  among: { key: string; name: string }[];
}

function Interests({ subscriber, among }: InterestsProps): ReactNode {
  const { followsAll, groups, components, minSeverity } = subscriber;
  const { label } = severities(useProject().notation)[minSeverity];
  const followed = among.filter(({ key }) => groups.includes(key) || components.includes(key));
  return (
    <>
      {followsAll
        ? 'All components'
        : followed.map(({ name }) => name).join(', ') || 'Only deleted components'}
      {minSeverity !== 'INFO' && (
        <Aside>
          {label} {minSeverity === 'CRITICAL' ? 'only' : 'or worse'}
        </Aside>
      )}
    </>
  );
}
