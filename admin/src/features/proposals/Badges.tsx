import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ListedProposalFragment, ProposalState } from '../../generated/graphql.ts';
import { Badge } from '../../ui/Badge.tsx';
import type { Vocabulary } from '../../ui/vocabulary.ts';

const states: Vocabulary<ProposalState> = {
  WAITING: { label: 'Waiting', tone: 'note' },
  APPROVED: { label: 'Approved', tone: 'good' },
  REJECTED: { label: 'Rejected', tone: 'quiet' },
  WITHDRAWN: { label: 'Withdrawn', tone: 'quiet' },
};

export function Badges({ proposal }: { proposal: ListedProposalFragment }): ReactNode {
  return (
    <Group gap={4}>
      <Badge {...states[proposal.state]} />
      {proposal.overtaken && <Badge label="Overtaken" tone="caution" />}
      {proposal.keyRevoked && <Badge label="Key revoked" tone="bad" />}
    </Group>
  );
}
