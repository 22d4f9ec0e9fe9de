import { Group, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Panel } from '../../ui/Page.tsx';
import { componentStatuses } from '../../ui/vocabulary.ts';
import { entriesOf, isComponent, LayoutQuery } from './layout.ts';

export default function ComponentsNow(): ReactNode {
  const { data } = useProjectQuery(LayoutQuery, {}, { poll: true });
  if (!data?.components.length) return null;
  return (
    <Panel title="Components">
      <SimpleGrid cols={{ base: 1, xs: 2, lg: 3 }} spacing="xs">
        {entriesOf(data)
          .filter(isComponent)
          .map((component) => (
            <Group
              key={component.id}
              justify="space-between"
              gap="xs"
              p="sm"
              bg="var(--page)"
              bdrs="md"
              fz="sm"
            >
              {component.name}
              <Badge {...componentStatuses[component.status]} />
            </Group>
          ))}
      </SimpleGrid>
    </Panel>
  );
}
