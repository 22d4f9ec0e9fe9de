import { Checkbox, Code, Group, Stack, Tabs, Text, Textarea } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { useApiQuery } from '../../api/query.ts';
import type { MessageMedium, TemplateKeyInput, TemplatePreviewQuery } from '../../generated/graphql.ts';
import { Frame } from '../../ui/Frame.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Aside, Facts, Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { type MessageType, TemplatePreview } from './operations.ts';
import classes from './templates.module.css';

type Message = NonNullable<TemplatePreviewQuery['templatePreview']['message']>;

interface Props {
  of: MessageType;
  name: TemplateKeyInput;
  wording: { title: string; body: string };
}

export const messageViews: Record<MessageMedium, (props: Message) => ReactNode> = {
  MAIL: Mail,
  CHAT: Chat,
  SMS: Sms,
  PUSH: Push,
};
const parts: Record<string, string> = { title: 'Subject or title:', body: 'Body:', data: 'Sample data:' };

export function Preview({ of, name, wording }: Props): ReactNode {
  const [forSubscribers, setForSubscribers] = useState(of.forSubscribers && name.medium !== 'CHAT');
  const [json, setJson] = useState('');
  const [draft] = useDebouncedValue(wording, 250);
  const [data] = useDebouncedValue(json, 250);
  const result = useApiQuery(TemplatePreview, {
    input: { ...name, ...draft, forSubscribers, data: parsed(data) },
  });
  const View = messageViews[name.medium];
  const reader = of.forSubscribers && (
    <Checkbox
      label="As subscribers get it"
      checked={forSubscribers}
      onChange={(event) => setForSubscribers(event.currentTarget.checked)}
    />
  );

  return (
    <Panel title="Preview" actions={reader}>
      {of.custom && (
        <Textarea
          label="Sample data"
          description="JSON as your application publishes it."
          autosize
          classNames={{ input: classes.source }}
          value={json}
          onChange={(event) => setJson(event.currentTarget.value)}
        />
      )}
      <Loaded result={result}>
        {({ templatePreview: { message, userErrors } }) =>
          message ? (
            <View {...message} />
          ) : (
            userErrors.map(({ field, message }) => (
              <Notice key={message} tone="caution" title={parts[field?.[0] ?? '']}>
                {message}
              </Notice>
            ))
          )
        }
      </Loaded>
    </Panel>
  );
}

/** What is not JSON yet goes as it is, and the API says so. */
function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json.trim() || null;
  }
}

function Mail({ title, text, html }: Message): ReactNode {
  return (
    <Tabs defaultValue="html">
      <Text fw={600} size="sm" mb="xs">
        {title}
      </Text>
      <Tabs.List mb="sm">
        <Tabs.Tab value="html">HTML</Tabs.Tab>
        <Tabs.Tab value="text">Text</Tabs.Tab>
      </Tabs.List>
      <Tabs.Panel value="html">
        <Frame title="The mail" html={html ?? ''} />
      </Tabs.Panel>
      <Tabs.Panel value="text">
        <Code block className={classes.words}>
          {text}
        </Code>
      </Tabs.Panel>
    </Tabs>
  );
}

function Chat({ title, text, color, facts, sections, linkLabel }: Message): ReactNode {
  return (
    <Stack gap="sm" className={classes.card} style={{ borderLeft: `4px solid ${color}` }}>
      <strong>{title}</strong>
      {text}
      <Group gap="lg">
        {facts.map(({ label, value }) => (
          <Facts key={label} facts={{ [label]: value }} />
        ))}
      </Group>
      <Facts facts={Object.fromEntries(sections.map(({ label, value }) => [label, value]))} />
      <u>{linkLabel}</u>
    </Stack>
  );
}

function Sms({ text, segments }: Message): ReactNode {
  return (
    <>
      <div className={classes.card}>{text}</div>
      <Aside>
        {text.length} of at most 300 characters, billed as {segments}{' '}
        {segments === 1 ? 'segment' : 'segments'}
      </Aside>
    </>
  );
}

function Push({ title, text }: Message): ReactNode {
  return (
    <div className={classes.card}>
      <strong>{title}</strong>
      <Text size="sm" lineClamp={4}>
        {text}
      </Text>
    </div>
  );
}
