import { Code, Group, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CapturedFragment } from '../../generated/graphql.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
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
            {/* It runs no script and has no origin. Its links open in a tab of their own, where forms work. */}
            <iframe
              title="The message"
              sandbox="allow-popups allow-popups-to-escape-sandbox"
              srcDoc={`<base target="_blank">${html}`}
              style={{ width: '100%', height: '62vh', border: '1px solid var(--line)', borderRadius: 8 }}
            />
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
