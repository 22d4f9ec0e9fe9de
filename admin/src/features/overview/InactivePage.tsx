import { Button } from '@mantine/core';
import { IconZzz } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { confirmFirst } from '../../ui/Dialog.tsx';
import { Page } from '../../ui/Page.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { counted } from '../../ui/vocabulary.ts';

const Inactive = graphql(`
  query InactiveSubscribers($slug: String!, $after: String) {
    project(slug: $slug) {
      tracking
      inactiveSubscriberCount
      inactiveSubscribers(after: $after) {
        nodes {
          lastMailedAt
          lastActiveAt
          subscriber {
            id
            email
          }
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
`);

const RemoveInactive = graphql(`
  mutation RemoveInactive($input: InactiveSubscribersRemoveInput!) {
    inactiveSubscribersRemove(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function InactivePage(): ReactNode {
  const { slug: project } = useProject();
  const paging = usePaging();
  const result = useProjectQuery(Inactive, { after: paging.after }, { poll: true });
  const count = result.data?.inactiveSubscriberCount ?? 0;
  const remove = (): void =>
    confirmFirst({
      title: `Remove ${counted(count, 'subscriber')}?`,
      consequence:
        'Their addresses are erased, and they hear of no more incidents. Some may be reading with images switched off.',
      label: 'Remove',
      run: () => mutate(RemoveInactive, { project }),
      done: 'They are being removed.',
    });

  return (
    <Page
      title="Inactive subscribers"
      parent={{ path: '', label: 'Overview' }}
      description="They were sent tracked mail over two years, and opened and clicked none of it."
      actions={
        count > 0 && (
          <Button variant="default" onClick={remove}>
            Remove all
          </Button>
        )
      }
    >
      <Loaded result={result}>
        {({ tracking, inactiveSubscribers: { nodes, pageInfo } }) => (
          <DataTable
            label="Inactive subscribers"
            rows={{
              nodes: nodes.flatMap((row) => (row.subscriber ? [{ ...row, ...row.subscriber }] : [])),
              pageInfo,
            }}
            paging={paging}
            columns={{
              Subscriber: ({ email }) => email,
              'Last open or click': ({ lastActiveAt }) =>
                lastActiveAt ? <Time at={lastActiveAt} /> : 'Never',
              'Last mailed': ({ lastMailedAt }) => <Time at={lastMailedAt} />,
            }}
            empty={
              <Empty icon={IconZzz} title={tracking ? 'Nobody is inactive' : 'Tracking is off'}>
                Only time with tracking counts, which is switched on in Settings.
              </Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
