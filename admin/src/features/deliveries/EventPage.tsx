import { Button, Group, Paper } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { useApiQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { authorName } from '../../ui/authors.ts';
import { openDialog } from '../../ui/Dialog.tsx';
import { ExportButton } from '../../ui/ExportButton.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { ActionButton } from '../../ui/action.tsx';
import { ChoiceFilter, useFilter } from '../../ui/filters.tsx';
import { Facts, Page, Panel } from '../../ui/Page.tsx';
import { PageButton, PageLink } from '../../ui/PageLink.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { deliveryStates } from '../../ui/vocabulary.ts';
import { Undo } from '../retractions/Undo.tsx';
import { DeliveryTable } from './DeliveryTable.tsx';
import { EventProgress } from './EventProgress.tsx';
import { eventKind } from './EventTable.tsx';
import { SendControls } from './SendControls.tsx';
import { EventMessagesDialog } from './SentMessages.tsx';

const EventQuery = graphql(`
  query Event($id: ID!, $state: DeliveryState, $after: String) {
    event(id: $id) {
      type
      title
      internal
      threadId
      retracted
      ...DelayedSend
      pruned
      madeBy {
        ...Author
      }
      createdAt
      ...EventProgress
      destinationsLeftOut {
        destinationId
        name
        why
      }
      deliveries(state: $state, after: $after, first: 25) {
        nodes {
          ...DeliveryRow
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
`);

const ResendRemaining = graphql(`
  mutation ResendRemaining($input: EventResendRemainingInput!) {
    eventResendRemaining(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function EventPage(): ReactNode {
  const { can } = useProject();
  const id = useParams().id!;
  const state = useFilter('state', deliveryStates);
  const paging = usePaging(state.value);
  const { data, error } = useApiQuery(
    EventQuery,
    { id, state: state.value, after: paging.after },
    { poll: true },
  );
  const resend = (
    <ActionButton
      run={() => mutate(ResendRemaining, { event: id })}
      done="The failed deliveries are queued again."
    >
      Resend remaining
    </ActionButton>
  );

  return (
    <Loaded result={{ data: data?.event, error }}>
      {(event) => (
        <Page
          title={event.title}
          parent={{ path: 'deliveries', label: 'Deliveries' }}
          description={
            <>
              {eventKind(event)} · <Time at={event.createdAt} exact />
              {event.madeBy && ` · ${authorName(event.madeBy)}`}
            </>
          }
          actions={
            <>
              {event.type.startsWith('incident.') && (
                <PageButton to={`incidents/${event.threadId}`} variant="default">
                  View incident
                </PageButton>
              )}
              <Button variant="default" onClick={() => openDialog(<EventMessagesDialog id={id} />)}>
                What was sent
              </Button>
              {can('ADMIN') && <ExportButton file="deliveries" filter={{ event: id }} />}
              {can('ADMIN') && (
                <PageButton to={`why?event=${id}`} variant="default">
                  Did they get it?
                </PageButton>
              )}
              {can(event.controlRole) && (!event.progress.done || event.progress.deferred > 0) && (
                <SendControls event={id} sending={event.sending} />
              )}
              {can('RESPONDER') && !event.retracted && event.progress.failed > 0 && resend}
            </>
          }
        >
          {event.sending === 'PAUSED' && <Notice tone="caution">This send is paused.</Notice>}
          {event.sending === 'HELD' && (
            <Notice tone="caution">
              This send was waiting in a backup that was restored, so it was held.
            </Notice>
          )}
          {event.sending === 'CANCELLED' && (
            <Notice tone="note">
              {event.retracted
                ? 'What it told of was retracted, so its unsent messages were stopped.'
                : 'This send was cancelled.'}
            </Notice>
          )}
          <Undo event={event} />
          {event.pruned && (
            <Notice tone="note">
              Its deliveries were removed for their age. The totals and the wording stay.
            </Notice>
          )}
          <Paper p="md">
            <EventProgress event={event} />
          </Paper>
          <Group justify="space-between" fz="sm">
            <ChoiceFilter label="State" all="Every state" among={deliveryStates} filter={state} />
            <PageLink to={`deliveries/history?event=${id}`}>Filter by channel or destination</PageLink>
          </Group>
          <DeliveryTable deliveries={event.deliveries} paging={paging} />
          {event.destinationsLeftOut.length > 0 && (
            <Panel title="Destinations left out" description="As routes and switches stood at the time.">
              {event.destinationsLeftOut.map(({ destinationId, name, why }) => (
                <Facts key={destinationId} facts={{ [name]: why }} />
              ))}
            </Panel>
          )}
        </Page>
      )}
    </Loaded>
  );
}
