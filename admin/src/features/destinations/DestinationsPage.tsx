import { Button } from '@mantine/core';
import { IconWebhook } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useApiQuery, useProjectQuery } from '../../api/query.ts';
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
import { DeclaredBadge } from '../routes/DeclaredBadge.tsx';
import { RoutesQuery } from '../routes/operations.ts';
import { destinationActions, TestButton } from './actions.tsx';
import { AnswerHook } from './AnswerHook.tsx';
import { ChannelPicker } from './ChannelPicker.tsx';
import { SLACK_BOT, SlackPanel } from './Slack.tsx';

const DestinationsQuery = graphql(`
  query Destinations($slug: String!) {
    channels {
      ...ChannelForm
    }
    project(slug: $slug) {
      slack {
        workspace
        canInstall
      }
      destinations {
        ...DestinationRow
      }
    }
  }
  fragment ChannelForm on Channel {
    kind
    label
    keepsAlerts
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
    presets {
      name
      settings
    }
  }
  fragment DestinationRow on Destination {
    id
    name
    channel
    channelLabel
    enabled
    declared
    eventTypes
    timeoutSeconds
    retrySchedule
    unsubscribed
    settings
    signs
    trouble
    idle
    answerHook {
      url
      hasSecret
      answeredAt
    }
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
  const { data: routing } = useProjectQuery(RoutesQuery, {}, { poll: true });
  const { slack, destinations = [] } = result.data?.project ?? {};
  const channels = result.data?.channels ?? [];
  const channelOf = ({ channel }: DestinationRowFragment): ChannelFormFragment | undefined =>
    channels.find(({ kind }) => kind === channel);
  return (
    <Page
      title="Destinations"
      description="Where your team’s own notifications go: webhooks, chat, pagers and e-mail lists."
      actions={
        routing &&
        slack && (
          <Button
            onClick={() => openDialog(<ChannelPicker channels={channels} routing={routing} slack={slack} />)}
          >
            Add destination
          </Button>
        )
      }
    >
      <Loaded result={result}>
        {() => (
          <DataTable
            label="Destinations"
            rows={destinations}
            columns={{
              Destination: (destination) => (
                <>
                  <strong>{destination.name}</strong> {destination.declared && <DeclaredBadge />}
                  <Aside>{destination.channelLabel}</Aside>
                  {destination.eventTypes.length > 0 && (
                    <Aside>Only {destination.eventTypes.join(', ')}</Aside>
                  )}
                  {destination.unsubscribed.length > 0 && (
                    <Aside>Unsubscribed: {destination.unsubscribed.join(', ')}</Aside>
                  )}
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
              actions: (destination) => destinationActions(destination, channelOf(destination), routing),
            }}
            empty={
              <Empty icon={IconWebhook} title="No destinations yet">
                Add one, and your own systems and your team hear of every incident.
              </Empty>
            }
          />
        )}
      </Loaded>
      {destinations.map((destination) => (
        <AnswerHook key={destination.id} destination={destination} />
      ))}
      {slack && (slack.workspace || destinations.some(({ channel }) => channel === SLACK_BOT)) && (
        <SlackPanel slack={slack} />
      )}
    </Page>
  );
}

function State({
  destination: { enabled, trouble, idle },
}: {
  destination: DestinationRowFragment;
}): ReactNode {
  if (!enabled) return <Badge label="Off" tone="quiet" />;
  if (!trouble && !idle) return <Badge label="On" tone="good" />;
  return (
    <>
      {trouble ? <Badge label="Failing" tone="bad" /> : <Badge label="Gets nothing" tone="caution" />}
      <Aside>{trouble ?? idle}</Aside>
    </>
  );
}
