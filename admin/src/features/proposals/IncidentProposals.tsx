import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { SlotProps } from '../../shell/feature.ts';
import { authorName } from '../../ui/authors.ts';
import { Aside, Panel } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Time } from '../../ui/Time.tsx';
import { Badges } from './Badges.tsx';

const Query = graphql(`
  query IncidentProposals($slug: String!, $incident: ID!) {
    project(slug: $slug) {
      proposals(incident: $incident, states: [WAITING], first: 25) {
        nodes {
          ...ListedProposal
        }
      }
    }
  }
`);

export default function IncidentProposals({ incidentId }: SlotProps['incidentPanel']): ReactNode {
  const proposals = useProjectQuery(Query, { incident: incidentId }, { poll: true }).data?.proposals.nodes;
  if (!proposals?.length) return null;
  return (
    <Panel title="Proposals">
      {proposals.map((proposal) => (
        <Stack key={proposal.id} gap={4}>
          <PageLink to={`proposals/${proposal.id}`}>{proposal.title}</PageLink>
          <Aside>
            {authorName(proposal.proposedBy)} · <Time at={proposal.createdAt} />
          </Aside>
          <Badges proposal={proposal} />
        </Stack>
      ))}
    </Panel>
  );
}
