import { Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { Events, EventTable } from './EventTable.tsx';

export default function LatestEvents(): ReactNode {
  const { data } = useProjectQuery(Events, { first: 5 }, { poll: true });
  if (!data?.events.nodes.length) return null;
  return (
    <Stack gap="xs">
      <Title order={2}>Latest deliveries</Title>
      <EventTable events={data.events} />
    </Stack>
  );
}
