import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { ActionButton } from '../../ui/action.tsx';
import { confirmFirst } from '../../ui/Dialog.tsx';
import { Panel } from '../../ui/Page.tsx';

const TrackingQuery = graphql(`
  query Tracking($slug: String!) {
    project(slug: $slug) {
      tracking
    }
  }
`);

const SetTracking = graphql(`
  mutation SetTracking($input: TrackingSetInput!) {
    trackingSet(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function TrackingSettings(): ReactNode {
  const { slug: project } = useProject();
  const { data } = useProjectQuery(TrackingQuery);
  const stop = (): void =>
    confirmFirst({
      title: 'Stop tracking?',
      consequence:
        'What is known of each subscriber is erased, so the two years until somebody counts as inactive start again. The daily rates stay, and links in sent mail keep working.',
      label: 'Stop and erase',
      run: () => mutate(SetTracking, { project, tracking: false }),
    });
  const button = data?.tracking ? (
    <Button variant="default" onClick={stop}>
      Stop tracking
    </Button>
  ) : (
    <ActionButton variant="default" run={() => mutate(SetTracking, { project, tracking: true })}>
      Start tracking
    </ActionButton>
  );
  return (
    <Panel
      title="Open and click tracking"
      description="While it is on, subscribers' status mail has a pixel and links that lead through Belfry. You get the open rate, and a list of subscribers inactive for two years. The law may require their consent."
      actions={data && button}
    />
  );
}
