import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { Notice } from '../../ui/Notice.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { counted } from '../../ui/vocabulary.ts';

const WaitingProposalCount = graphql(`
  query WaitingProposalCount($slug: String!) {
    project(slug: $slug) {
      waitingProposalCount
    }
  }
`);

export default function WaitingBanner(): ReactNode {
  const { path } = useProject();
  const { pathname } = useLocation();
  const count = useProjectQuery(WaitingProposalCount, {}, { poll: true }).data?.waitingProposalCount;
  if (!count || pathname.startsWith(path('proposals'))) return null;
  return (
    <Notice tone="note" action={<PageLink to="proposals">Review</PageLink>}>
      {counted(count, 'proposal waits', 'proposals wait')} for a responder.
    </Notice>
  );
}
