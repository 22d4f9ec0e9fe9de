import type { ReactNode } from 'react';
import { Panel } from '../../ui/Page.tsx';
import { PublicFacts } from '../incidents/PublicFacts.tsx';
import { inputOf, type Proposal } from './proposal.ts';

export function TakenAlong({ proposal: { incident, steps } }: { proposal: Proposal }): ReactNode {
  const publication = steps.find(({ mutation }) => mutation === 'incidentPublish');
  if (!publication || !incident?.internal) return null;
  return (
    <Panel
      title="What else becomes public"
      description="The present title and earlier updates stay internal."
    >
      <PublicFacts incident={incident} given={inputOf(publication)} />
    </Panel>
  );
}
