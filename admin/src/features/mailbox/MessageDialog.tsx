import { Code, Group, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CapturedFragment } from '../../generated/graphql.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Frame } from '../../ui/Frame.tsx';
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
      <Tabs defaultValue={html ? 'html' : 'text'}>
        <Tabs.List mb="sm">
          {html && <Tabs.Tab value="html">HTML</Tabs.Tab>}
          <Tabs.Tab value="text">Text</Tabs.Tab>
        </Tabs.List>
        {html && (
          <Tabs.Panel value="html">
            <Frame title="The message" html={html} opensLinks style={{ height: '62vh' }} />
          </Tabs.Panel>
        )}
        <Tabs.Panel value="text">
          <Code block style={{ whiteSpace: 'pre-wrap' }}>
            {text}
          </Code>
        </Tabs.Panel>
      </Tabs>
    </Dialog>
  );
}
