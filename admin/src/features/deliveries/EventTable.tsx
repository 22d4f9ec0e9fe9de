import { upperFirst } from '@mantine/hooks';
import { IconSend } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql } from '../../generated/gql.ts';
import type { EventsQuery } from '../../generated/graphql.ts';
import { authorName } from '../../ui/authors.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { Aside } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import type { Paging } from '../../ui/paging.ts';
import { Empty } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { EventProgress } from './EventProgress.tsx';

export const Events = graphql(`
  query Events($slug: String!, $first: Int!, $after: String, $personal: Boolean) {
    project(slug: $slug) {
      events(first: $first, after: $after, personal: $personal) {
        nodes {
          type
          title
          internal
          createdAt
          madeBy {
            ...Author
          }
          ...EventProgress
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
`);

/** `incident.opened` reads "Incident opened". */
export function eventKind({ type, internal }: { type: string; internal: boolean }): string {
  return upperFirst(type.replace(/[._]/g, ' ')) + (internal ? ', internal' : '');
}

interface Props {
  events: NonNullable<EventsQuery['project']>['events'];
  paging?: Paging;
}

export function EventTable({ events, paging }: Props): ReactNode {
  return (
    <DataTable
      label="Events"
      rows={events}
      paging={paging}
      columns={{
        Event: (event) => (
          <>
            <PageLink to={`deliveries/${event.id}`}>{event.title}</PageLink>
            <Aside>{eventKind(event)}</Aside>
          </>
        ),
        When: ({ createdAt, madeBy }) => (
          <>
            <Time at={createdAt} />
            <Aside>{madeBy && authorName(madeBy)}</Aside>
          </>
        ),
        Progress: (event) => <EventProgress event={event} />,
      }}
      empty={
        <Empty icon={IconSend} title="Nothing has been sent yet">
          Publish an incident, and you can follow each of its messages here.
        </Empty>
      }
    />
  );
}
