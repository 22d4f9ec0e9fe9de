import { SimpleGrid, Text, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ChannelFormFragment } from '../../generated/graphql.ts';
import { Dialog, openDialog } from '../../ui/Dialog.tsx';
import { Aside } from '../../ui/Page.tsx';
import { DestinationDialog } from './DestinationDialog.tsx';

export function ChannelPicker({ channels }: { channels: ChannelFormFragment[] }): ReactNode {
  return (
    <Dialog title="Add destination">
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        {channels.map((channel) => (
          <UnstyledButton
            key={channel.kind}
            display="grid"
            style={{ alignContent: 'start' }}
            p="sm"
            bg="var(--page)"
            bd="1px solid var(--line)"
            bdrs="md"
            onClick={() => openDialog(<DestinationDialog channel={channel} />)}
          >
            <Text fw={600} size="sm">
              {channel.label}
            </Text>
            <Aside>{channel.description}</Aside>
          </UnstyledButton>
        ))}
      </SimpleGrid>
    </Dialog>
  );
}
