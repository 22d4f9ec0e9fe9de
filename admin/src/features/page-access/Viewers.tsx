import { Group } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { destructive } from '../../ui/Dialog.tsx';
import { SearchFilter, useFilter } from '../../ui/filters.tsx';
import { Panel } from '../../ui/Page.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';

const ViewersQuery = graphql(`
  query PageViewers($slug: String!, $search: String, $after: String) {
    project(slug: $slug) {
      viewers(search: $search, after: $after) {
        nodes {
          id
          address
          signedInAt
          feedTokens {
            id
            name
            lastUsedAt
          }
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
`);

const ViewerErase = graphql(`
  mutation ViewerErase($input: ViewerEraseInput!) {
    viewerErase(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const FeedTokenRevoke = graphql(`
  mutation FeedTokenRevoke($input: FeedTokenRevokeInput!) {
    feedTokenRevoke(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function Viewers(): ReactNode {
  const search = useFilter('search');
  const paging = usePaging(search.value);
  const result = useProjectQuery(ViewersQuery, { search: search.value, after: paging.after });
  return (
    <Panel title="Viewers" description="Those who have signed in to the page.">
      <Group>
        <SearchFilter label="Search by address" filter={search} />
      </Group>
      <Loaded result={result}>
        {({ viewers }) => (
          <DataTable
            label="Viewers"
            rows={viewers}
            paging={paging}
            columns={{
              Address: ({ address }) => address,
              'Last sign-in': ({ signedInAt }) => <Time at={signedInAt} />,
              'Feed tokens': ({ feedTokens }) =>
                feedTokens.map(({ id, name, lastUsedAt }) => (
                  <div key={id}>
                    {name}:{' '}
                    {lastUsedAt ? (
                      <>
                        used <Time at={lastUsedAt} />
                      </>
                    ) : (
                      'never used'
                    )}
                  </div>
                )),
            }}
            menu={{
              name: ({ address }) => address,
              actions: ({ id, address, feedTokens }) => [
                ...feedTokens.map((token) =>
                  destructive(`Revoke “${token.name}”`, {
                    title: 'Revoke this feed token?',
                    consequence: 'Whatever uses it can no longer read the page.',
                    run: () => mutate(FeedTokenRevoke, { feedToken: token.id }),
                  }),
                ),
                destructive('Erase', {
                  title: `Erase ${address}?`,
                  consequence:
                    'Their sessions and feed tokens end. While the rules let them in, they can sign in again.',
                  run: () => mutate(ViewerErase, { viewer: id }),
                }),
              ],
            }}
            empty={
              <Empty icon={IconUsers} title="No viewers">
                {search.value ? 'No address matches.' : 'Nobody has signed in to the page yet.'}
              </Empty>
            }
          />
        )}
      </Loaded>
    </Panel>
  );
}
