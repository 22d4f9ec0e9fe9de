import { Button } from '@mantine/core';
import { IconWebhook } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useApiQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { ChannelFormFragment, DestinationRowFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { openDialog } from '../../ui/Dialog.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { LastDelivery } from '../deliveries/LastDelivery.tsx';
import { destinationActions, TestButton } from './actions.tsx';
import { ChannelPicker } from './ChannelPicker.tsx';

const DestinationsQuery = graphql(`
  query Destinations($slug: String!) {
    channels {
      ...ChannelForm
    }
    project(slug: $slug) {
      destinations {
        ...DestinationRow
      }
    }
  }
  fragment ChannelForm on Channel {
    kind
    label
    description
    settings {
      name
      type
      label
      help
      placeholder
      secret
      multiline
      required
      choices
      default
    }
  }
  fragment DestinationRow on Destination {
    id
    name
    channel
    enabled
    settings
    signs
    trouble
    routes {
      name
    }
    lastDelivery {
      ...LastDelivery
    }
  }
`);

export default function DestinationsPage(): ReactNode {
  const result = useApiQuery(DestinationsQuery, { slug: useProject().slug }, { poll: true });
  const channels = result.data?.channels ?? [];
  const channelOf = ({ channel }: DestinationRowFragment): ChannelFormFragment | undefined =>
    channels.find(({ kind }) => kind === channel);
  return (
    <Page
      title="Destinations"
      description="Where your team’s own notifications go: webhooks, chat and pagers."
      actions={
        result.data && (
          <Button onClick={() => openDialog(<ChannelPicker channels={channels} />)}>Add destination</Button>
        )
      }
    >
      <Loaded result={result}>
        {({ project }) => (
          <DataTable
            label="Destinations"
            rows={project?.destinations ?? []}
            columns={{
              Destination: (destination) => (
                <>
                  <strong>{destination.name}</strong>
                  <Aside>{channelOf(destination)?.label ?? destination.channel}</Aside>
                </>
              ),
              State: (destination) => <State destination={destination} />,
              Routes: ({ routes }) =>
                routes.map(({ name }) => name).join(', ') || (
                  <PageLink to="routes">Add it to a route</PageLink>
                ),
              'Last delivery': ({ lastDelivery }) => <LastDelivery delivery={lastDelivery} />,
              Test: (destination) => <TestButton destination={destination} />,
            }}
            menu={{
              name: ({ name }) => name,
              actions: (destination) => destinationActions(destination, channelOf(destination)),
            }}
            empty={
              <Empty icon={IconWebhook} title="No destinations yet">
                Add one, and your own systems and your team hear of every incident.
              </Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}

function State({
  destination: { enabled, trouble, routes },
}: {
  destination: DestinationRowFragment;
}): ReactNode {
  if (!enabled) return <Badge label="Off" tone="quiet" />;
  if (trouble) {
    return (
      <>
        <Badge label="Failing" tone="bad" />
        <Aside>{trouble}</Aside>
      </>
    );
  }
  return routes.length > 0 ? <Badge label="On" tone="good" /> : <Badge label="Gets nothing" tone="caution" />;
}
