import { SegmentedControl } from '@mantine/core';
import { IconChecklist } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { ProposalState } from '../../generated/graphql.ts';
import { authorName } from '../../ui/authors.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { Page } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { Badges } from './Badges.tsx';

const Query = graphql(`
  query Proposals($slug: String!, $states: [ProposalState!], $after: String) {
    project(slug: $slug) {
      proposals(states: $states, first: 25, after: $after) {
        nodes {
          ...ListedProposal
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
`);

const lists: Record<string, ProposalState[]> = {
  Waiting: ['WAITING'],
  Decided: ['APPROVED', 'REJECTED', 'WITHDRAWN'],
};

export default function ProposalsPage(): ReactNode {
  const [list, setList] = useState('Waiting');
  const paging = usePaging(list);
  const result = useProjectQuery(Query, { states: lists[list], after: paging.after }, { poll: true });
  return (
    <Page
      title="Proposals"
      description="Public changes that an agent or a script has asked for. Nothing is published until a responder approves."
      actions={
        <SegmentedControl aria-label="Show" data={Object.keys(lists)} value={list} onChange={setList} />
      }
    >
      <Loaded result={result}>
        {({ proposals }) => (
          <DataTable
            label="Proposals"
            rows={proposals}
            paging={paging}
            columns={{
              Proposal: ({ id, title }) => <PageLink to={`proposals/${id}`}>{title}</PageLink>,
              State: (proposal) => <Badges proposal={proposal} />,
              By: ({ proposedBy }) => authorName(proposedBy),
              When: ({ createdAt }) => <Time at={createdAt} />,
            }}
            empty={
              <Empty icon={IconChecklist} title={`No ${list.toLowerCase()} proposals`}>
                Give an agent a key that only proposes, and its public changes wait here.
              </Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
