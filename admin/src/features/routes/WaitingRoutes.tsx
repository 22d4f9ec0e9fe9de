import { Text } from '@mantine/core';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { Aside, Panel } from '../../ui/Page.tsx';
import { WaitingRoutesQuery } from './operations.ts';

export default function WaitingRoutes({ incidentId }: { incidentId: string }): ReactNode {
  const waits = useProjectQuery(WaitingRoutesQuery, { id: incidentId }, { poll: true }).data?.incident
    ?.waitingRoutes;
  if (!waits?.length) return null;
  return (
    <Panel title="If nobody answers">
      {waits.map(({ route, dueAt }) => (
        <Text key={route.id} component="div" size="sm">
          Pages {route.destinations.map(({ name }) => name).join(', ') || 'the default route'} at{' '}
          <time dateTime={dueAt}>{DateTime.fromISO(dueAt).toFormat('HH:mm')}</time> unless acknowledged
          <Aside>Route: {route.name}</Aside>
        </Text>
      ))}
    </Panel>
  );
}
