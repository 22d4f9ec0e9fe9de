import { Button, Group, NativeSelect, Paper, TextInput } from '@mantine/core';
import { IconSend, IconUserQuestion } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { useApiQuery, useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { AskedEventFragment } from '../../generated/graphql.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { type PageInfo, type Paging, usePaging } from '../../ui/paging.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { eventKind } from '../deliveries/EventTable.tsx';
import { Answer, type Who } from './Answer.tsx';

const Choices = graphql(`
  query WhyChoices($slug: String!, $after: String) {
    project(slug: $slug) {
      destinations {
        value: id
        label: name
      }
      events(first: 10, after: $after) {
        nodes {
          ...AskedEvent
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
`);

const OneEvent = graphql(`
  query WhyEvent($id: ID!) {
    event(id: $id) {
      ...AskedEvent
    }
  }
`);

const linkable = ['subscriber', 'member', 'destination'] as const;

/** A link can name the event, and whom by id. A typed address stays out of the URL, and so out of logs. */
export default function WhyPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const [address, setAddress] = useState('');
  const [typed, setTyped] = useState('');
  const paging = usePaging();
  const result = useProjectQuery(Choices, { after: paging.after });
  const event = params.get('event');
  const linked = linkable.find((kind) => params.get(kind));
  const who: Who | null = linked ? { [linked]: params.get(linked) } : address ? { address } : null;

  function ask({ address, destination }: { address?: string; destination?: string }): void {
    setAddress(address ?? '');
    setTyped(address ?? '');
    setParams({ ...(event && { event }), ...(destination && { destination }) }, { replace: true });
  }

  return (
    <Page
      title="Did they get it?"
      parent={event ? { path: `deliveries/${event}`, label: 'The event' } : undefined}
      description="What came of an event for one person or destination, and why, as things stood at the time."
    >
      <Loaded result={result}>
        {({ destinations, events }) => (
          <>
            <Group align="flex-end">
              <AddressForm typed={typed} onType={setTyped} onAsk={() => ask({ address: typed.trim() })} />
              {destinations.length > 0 && (
                <NativeSelect
                  label="Or a destination"
                  data={[{ value: '', label: 'None' }, ...destinations]}
                  value={params.get('destination') ?? ''}
                  onChange={({ currentTarget }) => ask({ destination: currentTarget.value })}
                />
              )}
            </Group>
            {linked && linked !== 'destination' && (
              <Aside>These answers are for the {linked} that you chose.</Aside>
            )}
            {!who && (
              <Paper>
                <Empty icon={IconUserQuestion} title="Look someone up">
                  Enter the address of a subscriber, a member or anyone else, or a whole domain such as
                  @example.com.
                </Empty>
              </Paper>
            )}
            {who &&
              (event ? (
                <ForEvent id={event} who={who} />
              ) : (
                <Answers events={events} paging={paging} who={who} />
              ))}
          </>
        )}
      </Loaded>
    </Page>
  );
}

interface AddressProps {
  typed: string;
  onType: (typed: string) => void;
  onAsk: () => void;
}

function AddressForm({ typed, onType, onAsk }: AddressProps): ReactNode {
  return (
    <form
      style={{ flex: '1 1 18rem', maxWidth: 480 }}
      onSubmit={(event) => {
        event.preventDefault();
        onAsk();
      }}
    >
      <Group align="flex-end" gap="xs" wrap="nowrap">
        <TextInput
          label="E-mail address or phone number"
          placeholder="Or a domain, such as @example.com"
          flex={1}
          value={typed}
          onChange={(event) => onType(event.currentTarget.value)}
        />
        <Button type="submit">Look up</Button>
      </Group>
    </form>
  );
}

function ForEvent({ id, who }: { id: string; who: Who }): ReactNode {
  const { data, error } = useApiQuery(OneEvent, { id });
  return (
    <Loaded result={{ data: data?.event, error }}>{(event) => <Answers events={[event]} who={who} />}</Loaded>
  );
}

interface AnswersProps {
  events: AskedEventFragment[] | { nodes: AskedEventFragment[]; pageInfo: PageInfo };
  paging?: Paging;
  who: Who;
}

function Answers({ events, paging, who }: AnswersProps): ReactNode {
  return (
    <DataTable
      label="Answers"
      rows={events}
      paging={paging}
      columns={{
        Event: (event) => (
          <>
            <PageLink to={`deliveries/${event.id}`}>{event.title}</PageLink>
            <Aside>
              {eventKind(event)} · <Time at={event.createdAt} />
            </Aside>
          </>
        ),
        // The key keeps one person's answer from standing in for the next one's while it loads.
        Answer: ({ id }) => <Answer key={JSON.stringify(who)} event={id} who={who} />,
      }}
      empty={<Empty icon={IconSend} title="Nothing has been sent yet" />}
    />
  );
}
