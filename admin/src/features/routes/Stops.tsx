import { List } from '@mantine/core';
import type { ReactNode } from 'react';
import type { RouteChangeFragment } from '../../generated/graphql.ts';
import { Notice } from '../../ui/Notice.tsx';

export type Losses = RouteChangeFragment['stops'];

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

/** What a change to a route takes from destinations. */
export function Stops({ stops }: { stops: Losses }): ReactNode {
  return (
    <Notice tone="caution" title="These destinations would stop getting events:">
      <List ref={bringIntoView} size="sm" mt={4} spacing={4}>
        {stops.map(({ destination, eventTypes, when }, index) => (
          <List.Item key={index}>
            <strong>{destination.name}</strong>
            {when && `, ${when}`}: {eventTypes.join(', ')}
          </List.Item>
        ))}
      </List>
    </Notice>
  );
}
