import { SimpleGrid, Text, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ChannelFormFragment } from '../../generated/graphql.ts';
import { Dialog, openDialog } from '../../ui/Dialog.tsx';
import { Aside } from '../../ui/Page.tsx';
import type { Routing } from '../routes/operations.ts';
import { DestinationDialog } from './DestinationDialog.tsx';
import { SLACK_BOT, SlackConnectDialog, type SlackState } from './Slack.tsx';

interface Props {
  channels: ChannelFormFragment[];
  routing: Routing;
  slack: SlackState;
}

export function ChannelPicker({ channels, routing, slack }: Props): ReactNode {
  function choose(channel: ChannelFormFragment): void {
    const form = <DestinationDialog channel={channel} routing={routing} />;
    openDialog(
      channel.kind === SLACK_BOT && !slack.workspace ? (
        <SlackConnectDialog slack={slack} next={form} />
      ) : (
        form
      ),
    );
  }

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
            onClick={() => choose(channel)}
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
