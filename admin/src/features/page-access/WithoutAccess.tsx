import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Loaded } from '../../ui/states.tsx';
import { counted, figure } from '../../ui/vocabulary.ts';

const WithoutAccessQuery = graphql(`
  query WithoutAccess($slug: String!) {
    project(slug: $slug) {
      subscribersWithoutAccess {
        count
        subscribers {
          id
          label
          address
        }
      }
    }
  }
`);

/** The subscribers who get no messages while the page is private. */
export function WithoutAccess(): ReactNode {
  const result = useProjectQuery(WithoutAccessQuery, {});
  return (
    <Loaded result={result}>
      {({ subscribersWithoutAccess: { count, subscribers } }) => {
        if (count === 0) return <Text size="sm">No subscriber is without access.</Text>;
        const who = counted(count, 'subscriber gets', 'subscribers get');
        const unnamed = count - subscribers.length;
        return (
          <Notice tone="bad" title={`${who} no messages while the page is private.`}>
            {subscribers.map(({ address, label }) => address ?? label).join(', ')}
            {unnamed > 0 && ` and ${figure(unnamed)} more`}. They stay subscribed, and hear again once they
            are let in.
          </Notice>
        );
      }}
    </Loaded>
  );
}
