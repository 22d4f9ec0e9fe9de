import { Checkbox, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import type { SubscriberRowFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Aside } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';
import type { PageInfo, Paging } from '../../ui/paging.ts';
import { LayoutQuery } from '../components/layout.ts';
import { LastDelivery } from '../deliveries/LastDelivery.tsx';
import { Interests } from './Interests.tsx';
import { type Selection, subscriberActions } from './actions.tsx';
import { channels, nameOf } from './kinds.ts';
import { states, suppressions } from './vocabulary.ts';

interface Props {
  label: string;
  rows: SubscriberRowFragment[] | { nodes: SubscriberRowFragment[]; pageInfo: PageInfo };
  paging?: Paging;
  selection?: Selection;
  empty: ReactNode;
}

export function SubscriberTable({ selection, ...table }: Props): ReactNode {
  const layout = useProjectQuery(LayoutQuery).data;
  const { slug } = useProject();
  return (
    <DataTable
      {...table}
      columns={{
        Subscriber: (subscriber) => <Who subscriber={subscriber} selection={selection} />,
        State: ({ state, suppression, suppressedAt }) => (
          <>
            <Badge {...states[state]} />
            {suppression && suppressedAt && (
              <Aside>
                {suppressions[suppression].label} <Time at={suppressedAt} />
              </Aside>
            )}
          </>
        ),
        'Hears of': (subscriber) =>
          subscriber.state !== 'UNSUBSCRIBED' && <Interests subscriber={subscriber} layout={layout} />,
        'Last delivery': ({ latestDeliveries: [last = null] }) => (
          <>
            <LastDelivery delivery={last} />
            <Aside>{last?.cause}</Aside>
          </>
        ),
      }}
      menu={{ name: nameOf, actions: (subscriber) => subscriberActions(slug, subscriber) }}
    />
  );
}

function Who({
  subscriber,
  selection,
}: {
  subscriber: SubscriberRowFragment;
  selection?: Selection;
}): ReactNode {
  const { id, channel, address, name, contact, state } = subscriber;
  const aside = [channel !== 'EMAIL' && channels[channel].label, name, contact].filter(Boolean);
  return (
    <Group gap="sm" wrap="nowrap">
      {selection && (
        <Checkbox
          aria-label={`Select ${nameOf(subscriber)}`}
          disabled={state === 'UNSUBSCRIBED'}
          checked={selection.ids.includes(id)}
          onChange={({ currentTarget: { checked } }) =>
            selection.set(checked ? [...selection.ids, id] : selection.ids.filter((other) => other !== id))
          }
        />
      )}
      <div style={{ overflowWrap: 'anywhere' }}>
        {address === null ? <em>{nameOf(subscriber)}</em> : nameOf(subscriber)}
        <Aside>{aside.join(' · ')}</Aside>
      </div>
    </Group>
  );
}
