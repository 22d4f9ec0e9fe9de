import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { Notice } from '../../ui/Notice.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { counted } from '../../ui/vocabulary.ts';

const HeldCount = graphql(`
  query HeldCount($slug: String!) {
    project(slug: $slug) {
      heldMessages {
        eventCount
      }
    }
  }
`);

export default function HeldBanner(): ReactNode {
  const { can, path } = useProject();
  const { pathname } = useLocation();
  const held = useProjectQuery(HeldCount, {}, { poll: true }).data?.heldMessages;
  if (!held || pathname === path('held')) return null;
  return (
    <Notice
      tone="caution"
      title="Belfry was restored from a backup."
      action={<PageLink to="held">{can('ADMIN') ? 'Release or cancel them' : 'See what is held'}</PageLink>}
    >
      The unsent messages of {counted(held.eventCount, 'event')} are held until an admin decides. New messages
      go out as usual.
    </Notice>
  );
}
