import { Button, SimpleGrid, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { DeliveryFilter } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { ChoiceFilter, type Filter, useFilter } from '../../ui/filters.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { counted, deliveryStates, type Vocabulary } from '../../ui/vocabulary.ts';
import { named, useChannels } from './channels.ts';
import { DeliveryTable } from './DeliveryTable.tsx';
import { eventKind } from './EventTable.tsx';
import { ExportDeliveriesButton } from './ExportDialog.tsx';

const History = graphql(`
  query DeliveryHistory($slug: String!, $filter: DeliveryFilter, $state: DeliveryState, $after: String) {
    project(slug: $slug) {
      deliveries(filter: $filter, state: $state, after: $after, first: 25) {
        nodes {
          ...DeliveryRow
          channel
          queuedAt
          finishedAt
          event {
            id
            type
            title
            internal
          }
        }
        pageInfo {
          ...NextPage
        }
      }
      failed: deliveries(filter: $filter, state: FAILED, first: 1) {
        nodes {
          id
        }
      }
    }
  }
`);

const Choices = graphql(`
  query DeliveryHistoryChoices($slug: String!) {
    project(slug: $slug) {
      destinations {
        id
        name
      }
      events(first: 50) {
        nodes {
          id
          type
          title
          internal
          createdAt
        }
      }
    }
  }
`);

const ResendMatching = graphql(`
  mutation ResendMatching($input: DeliveriesResendInput!) {
    deliveriesResend(input: $input) {
      queued
      userErrors {
        ...Mistake
      }
    }
  }
`);

/** A link may name something that is not among the choices, such as an old event. */
function including({ value }: Filter<string>, choices: Vocabulary<string>): Vocabulary<string> {
  return value && !Object.hasOwn(choices, value) ? { ...choices, ...named([[value, 'As linked']]) } : choices;
}

interface ListedEvent {
  id: string;
  type: string;
  title: string;
  internal: boolean;
  createdAt: string;
}

/** An incident's updates share a title and a kind, so each has its time, and within one minute a number. */
function eventChoices(newestFirst: ListedEvent[]): Vocabulary<string> {
  const labels = newestFirst.map((event) => {
    const time = DateTime.fromISO(event.createdAt, { locale: 'en' }).toFormat('d LLL, HH:mm');
    return `${time} · ${event.title} (${eventKind(event)})`;
  });
  return named(
    labels.map((label, index) => {
      const place = labels.slice(index).filter((other) => other === label).length;
      return [newestFirst[index]!.id, place > 1 ? `${label} #${place}` : label];
    }),
  );
}

export default function HistoryPage(): ReactNode {
  const { can, slug } = useProject();
  const [event, channel, destination] = [useFilter('event'), useFilter('channel'), useFilter('destination')];
  const state = useFilter('state', deliveryStates);
  const filter = { event: event.value, channel: channel.value, destination: destination.value };
  const paging = usePaging(filter, state.value);
  const result = useProjectQuery(
    History,
    { filter, state: state.value, after: paging.after },
    { poll: true },
  );

  const channels = useChannels();
  const { data: choices } = useProjectQuery(Choices);
  const events = eventChoices(choices?.events.nodes ?? []);
  const destinations = named(choices?.destinations.map(({ id, name }) => [id, name]) ?? []);
  const showsFailures = (state.value ?? 'FAILED') === 'FAILED' && !!result.data?.failed.nodes.length;

  return (
    <Page
      title="Delivery history"
      parent={{ path: 'deliveries', label: 'Deliveries' }}
      description="Every message to every recipient, the newest event first."
      actions={
        <>
          <ExportDeliveriesButton />
          {can('RESPONDER') && showsFailures && (
            <Button onClick={() => openDialog(<ResendDialog project={slug} filter={filter} />)}>
              Resend failures
            </Button>
          )}
        </>
      }
    >
      <SimpleGrid cols={{ base: 2, md: 4 }} spacing="xs">
        <ChoiceFilter label="Event" all="Every event" among={including(event, events)} filter={event} />
        <ChoiceFilter
          label="Channel"
          all="Every channel"
          among={including(channel, channels)}
          filter={channel}
        />
        <ChoiceFilter
          label="Destination"
          all="Every recipient"
          among={including(destination, destinations)}
          filter={destination}
        />
        <ChoiceFilter label="State" all="Every state" among={deliveryStates} filter={state} />
      </SimpleGrid>
      <Loaded result={result}>
        {({ deliveries }) => (
          <DeliveryTable
            deliveries={deliveries}
            paging={paging}
            columns={{
              Event: (delivery) => (
                <>
                  <PageLink to={`deliveries/${delivery.event.id}`}>{delivery.event.title}</PageLink>
                  <Aside>
                    {eventKind(delivery.event)} · {channels[delivery.channel]?.label} ·{' '}
                    <Time at={delivery.finishedAt ?? delivery.queuedAt} />
                  </Aside>
                </>
              ),
            }}
          />
        )}
      </Loaded>
    </Page>
  );
}

function ResendDialog(input: { project: string; filter: DeliveryFilter }): ReactNode {
  const form = useApiForm({
    initialValues: {},
    submit: async () => {
      const { queued } = await mutate(ResendMatching, input);
      notifications.show({ message: `${counted(queued, 'delivery is', 'deliveries are')} queued again.` });
    },
  });
  return (
    <FormDialog title="Resend these failures?" form={form} submitLabel="Resend">
      <Text size="sm">
        Every failed delivery that matches the filters is queued again, on all pages. Nobody who has
        unsubscribed gets one, and nobody gets a message older than one that they already have.
      </Text>
    </FormDialog>
  );
}
