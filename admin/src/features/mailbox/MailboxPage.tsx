import { Anchor, Group } from '@mantine/core';
import { IconMailbox } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { openDialog } from '../../ui/Dialog.tsx';
import { SearchFilter, useFilter } from '../../ui/filters.tsx';
import { Page } from '../../ui/Page.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { MessageDialog } from './MessageDialog.tsx';

const MailboxQuery = graphql(`
  query Mailbox($slug: String!, $address: String, $after: String) {
    project(slug: $slug) {
      mailbox(address: $address, after: $after, first: 20) {
        nodes {
          ...Captured
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
  fragment Captured on CapturedMessage {
    id
    address
    subject
    text
    html
    capturedAt
  }
`);

export default function MailboxPage(): ReactNode {
  const address = useFilter('address');
  const paging = usePaging(address.value);
  const result = useProjectQuery(
    MailboxQuery,
    { address: address.value, after: paging.after },
    { poll: true },
  );
  return (
    <Page
      title="Mailbox"
      description="Messages that were captured here instead of being sent. Nobody received them."
    >
      <Group>
        <SearchFilter label="Filter by a whole address" filter={address} />
      </Group>
      <Loaded result={result}>
        {({ mailbox }) => (
          <DataTable
            label="Captured messages"
            rows={mailbox}
            paging={paging}
            columns={{
              Subject: (message) => (
                <Anchor
                  component="button"
                  inherit
                  fw={600}
                  ta="left"
                  onClick={() => openDialog(<MessageDialog message={message} />)}
                >
                  {message.subject}
                </Anchor>
              ),
              For: (message) => message.address,
              Captured: (message) => <Time at={message.capturedAt} />,
            }}
            empty={
              <Empty
                icon={IconMailbox}
                title={address.value ? 'Nothing for this address' : 'Nothing was captured'}
              >
                While Belfry runs on your own machine without a mail provider, its mail lands here.
              </Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
