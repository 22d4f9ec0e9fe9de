import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CapturedFragment } from '../../generated/graphql.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { MessageBody } from '../../ui/MessageBody.tsx';
import { Aside } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';

export function MessageDialog({ message }: { message: CapturedFragment }): ReactNode {
  const { subject, address, capturedAt, html, text } = message;
  return (
    <Dialog title={subject}>
      <Group gap="xs" mb="sm" fz="sm">
        <Badge label="Captured, not sent" tone="note" />
        for {address}
        <Aside>
          <Time at={capturedAt} exact />
        </Aside>
      </Group>
      <MessageBody html={html} text={text} />
    </Dialog>
  );
}
