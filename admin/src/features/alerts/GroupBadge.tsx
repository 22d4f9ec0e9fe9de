import type { ReactNode } from 'react';
import type { GroupStateFragment } from '../../generated/graphql.ts';
import { Badge } from '../../ui/Badge.tsx';
import { figure } from '../../ui/vocabulary.ts';

export function GroupBadge({ group: { firingCount, staleSince } }: { group: GroupStateFragment }): ReactNode {
  if (firingCount === 0) return <Badge label="Recovered" tone="good" />;
  if (staleSince) return <Badge label="Stale" tone="caution" />;
  return <Badge label={`${figure(firingCount)} firing`} tone="bad" />;
}
