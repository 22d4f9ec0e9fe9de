import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { Notice } from '../../ui/Notice.tsx';

const StillPublicOn = graphql(`
  query StillPublicOn($slug: String!) {
    project(slug: $slug) {
      stillPublicOn
    }
  }
`);

export function StillPublic(): ReactNode {
  const machines = useProjectQuery(StillPublicOn, {}, { poll: true }).data?.stillPublicOn ?? [];
  if (machines.length === 0) return null;
  return (
    <Notice tone="caution" title="Going private is not complete yet.">
      The last public page may still be served by {machines.join(', ')}. If this stays for more than a few
      seconds, stop Belfry there, or let it reach the database.
    </Notice>
  );
}
