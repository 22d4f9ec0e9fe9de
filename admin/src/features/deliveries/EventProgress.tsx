import { useSubscription } from '@apollo/client/react';
import { Group, Progress, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql } from '../../generated/gql.ts';
import type { CountsFragment, EventProgressFragment } from '../../generated/graphql.ts';
import { Aside } from '../../ui/Page.tsx';
import { deliveryStates, figure } from '../../ui/vocabulary.ts';

const ProgressChanges = graphql(`
  subscription ProgressChanges($event: ID!) {
    deliveryProgress(event: $event) {
      ...Counts
    }
  }
`);

const segments = [
  ['sent', 'SENT'],
  ['captured', 'CAPTURED'],
  ['deferred', 'DEFERRED'],
  ['failed', 'FAILED'],
  ['skipped', 'SKIPPED'],
] as const;

/** The "x / y" bar of an event, which is live for as long as anything is pending. */
export function EventProgress({ event }: { event: EventProgressFragment }): ReactNode {
  return event.progress.done ? <Bar counts={event.progress} /> : <LiveBar event={event} />;
}

function LiveBar({ event }: { event: EventProgressFragment }): ReactNode {
  const { data } = useSubscription(ProgressChanges, {
    variables: { event: event.id },
    fetchPolicy: 'no-cache',
  });
  // While the socket is down, the page's own query is the one that knows more.
  const live = data?.deliveryProgress;
  return <Bar counts={live && settled(live) >= settled(event.progress) ? live : event.progress} />;
}

function settled({ total, pending }: CountsFragment): number {
  return total - pending;
}

function Bar({ counts }: { counts: CountsFragment }): ReactNode {
  if (counts.total === 0)
    return <Aside>{counts.done ? 'There was nobody to tell.' : 'Finding who to tell…'}</Aside>;
  const words = [...segments.map(([name]) => name), 'pending' as const]
    .filter((name) => counts[name] > 0)
    .map((name) => `${figure(counts[name])} ${name}`)
    .join(', ');
  return (
    <Stack
      gap={4}
      miw={180}
      role="progressbar"
      aria-label="Deliveries"
      aria-valuenow={settled(counts)}
      aria-valuemax={counts.total}
      aria-valuetext={words}
    >
      <Group justify="space-between" gap="0 1rem" fz="xs">
        <strong>
          {figure(settled(counts))} / {figure(counts.total)}
        </strong>
        <Aside>{words}</Aside>
      </Group>
      <Progress.Root size="sm" transitionDuration={200}>
        {segments.map(([name, state]) => (
          <Progress.Section
            key={name}
            value={(100 * counts[name]) / counts.total}
            data-tone={deliveryStates[state].tone}
            color="var(--tone)"
            withAria={false}
          />
        ))}
      </Progress.Root>
    </Stack>
  );
}
