import { Button } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { confirmFirst } from '../../ui/Dialog.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { counted, figure } from '../../ui/vocabulary.ts';

const HeldQuery = graphql(`
  query HeldMessages($slug: String!) {
    project(slug: $slug) {
      heldMessages {
        eventCount
        events {
          id
          type
          title
          createdAt
          progress {
            pending
            deferred
          }
        }
      }
    }
  }
`);

const Release = graphql(`
  mutation HeldMessagesRelease($input: HeldMessagesInput!) {
    heldMessagesRelease(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const Cancel = graphql(`
  mutation HeldMessagesCancel($input: HeldMessagesInput!) {
    heldMessagesCancel(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function HeldPage(): ReactNode {
  const { can } = useProject();
  const result = useProjectQuery(HeldQuery, {}, { poll: true });
  const held = result.data?.heldMessages;
  return (
    <Page
      title="Held messages"
      description="These were waiting in the backup that was restored. They may have been sent since, or be untrue by now. Open an event to decide on it alone."
      actions={held && can('ADMIN') && <Decisions events={counted(held.eventCount, 'event')} />}
    >
      <Loaded result={result}>
        {() => (
          <DataTable
            label="Held events"
            rows={held?.events ?? []}
            columns={{
              Event: ({ id, title, type }) => (
                <>
                  <PageLink to={`deliveries/${id}`}>{title}</PageLink>
                  <Aside>{type}</Aside>
                </>
              ),
              Messages: ({ progress: { pending, deferred } }) =>
                pending + deferred > 0 ? figure(pending + deferred) : 'Not yet counted',
              When: ({ createdAt }) => <Time at={createdAt} exact />,
            }}
            empty={
              <Empty icon={IconSend} title="Nothing is held">
                Messages go out as usual.
              </Empty>
            }
          />
        )}
      </Loaded>
      {held && held.eventCount > held.events.length && (
        <Aside>And {counted(held.eventCount - held.events.length, 'older event')}.</Aside>
      )}
    </Page>
  );
}

function Decisions({ events }: { events: string }): ReactNode {
  const { slug: project } = useProject();
  const release = (): void =>
    confirmFirst({
      title: `Release the messages of ${events}?`,
      consequence:
        'They go out now as they were written, even if the old installation sent them after the backup.',
      label: 'Release and send',
      run: () => mutate(Release, { project }),
    });
  const cancel = (): void =>
    confirmFirst({
      title: `Cancel the messages of ${events}?`,
      consequence: 'They will never be sent. This cannot be undone.',
      label: 'Cancel the messages',
      dismissLabel: 'Go back',
      run: () => mutate(Cancel, { project }),
    });
  return (
    <>
      <Button variant="default" onClick={release}>
        Release all
      </Button>
      <Button variant="default" onClick={cancel}>
        Cancel all
      </Button>
    </>
  );
}
