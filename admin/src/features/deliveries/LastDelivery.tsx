import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { LastDeliveryFragment } from '../../generated/graphql.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Aside } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Time } from '../../ui/Time.tsx';
import { deliveryStates } from '../../ui/vocabulary.ts';

export function LastDelivery({ delivery }: { delivery: LastDeliveryFragment | null }): ReactNode {
  if (!delivery) return <Aside>None yet</Aside>;
  return (
    <Group gap="xs" fz="xs">
      <Badge {...deliveryStates[delivery.state]} />
      <PageLink to={`deliveries/${delivery.event.id}`}>
        <Time at={delivery.finishedAt ?? delivery.queuedAt} />
      </PageLink>
    </Group>
  );
}
