import { Code, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { Frame } from './Frame.tsx';

/** A message's text, and its HTML if it is a mail. */
export function MessageBody({ html, text }: { html: string | null; text: string }): ReactNode {
  return (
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
  );
}
