import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApiQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { SentMessageFragment } from '../../generated/graphql.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { MessageBody } from '../../ui/MessageBody.tsx';
import { Aside, Facts } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { figure } from '../../ui/vocabulary.ts';

const OfDelivery = graphql(`
  query DeliveryMessage($id: ID!) {
    delivery(id: $id) {
      state
      message {
        ...SentMessage
      }
    }
  }
`);

const OfEvent = graphql(`
  query EventMessages($id: ID!) {
    event(id: $id) {
      messages {
        sent
        message {
          ...SentMessage
        }
      }
    }
  }
`);

const media: Record<string, string> = {
  mail: 'Mail',
  sms: 'Text message',
  chat: 'Chat or webhook',
  push: 'Push',
};
const readerships: Record<string, string> = {
  subscriber: 'subscribers',
  member: 'members',
  list: 'destinations and extra addresses',
  personal: 'one person',
};

const WITHOUT_LINKS = "The reader's name and personal links are left out.";

function describe({ medium, readers, language, timeZone }: SentMessageFragment): string {
  return `${media[medium] ?? medium} for ${readerships[readers] ?? readers} · ${language} · ${timeZone}`;
}

function Message({ message }: { message: SentMessageFragment }): ReactNode {
  const { title, text, html, facts, sections, attachments } = message;
  const parts = [...facts, ...sections].map(({ label, value }): [string, string] => [label, value]);
  if (attachments.length > 0) parts.push(['Attached', attachments.join(', ')]);
  return (
    <Stack gap="xs" mt="xs">
      <Text fw={600}>{title}</Text>
      <MessageBody html={html} text={text} />
      {parts.length > 0 && <Facts facts={Object.fromEntries(parts)} />}
    </Stack>
  );
}

export function DeliveryMessageDialog({ id }: { id: string }): ReactNode {
  const { data, error } = useApiQuery(OfDelivery, { id });
  return (
    <Dialog title="Message">
      <Loaded result={{ data: data?.delivery, error }}>
        {({ state, message }) =>
          message && (
            <>
              <Aside>
                {describe(message)}. {state !== 'SENT' && 'It was not sent. '}
                {WITHOUT_LINKS}
              </Aside>
              <Message message={message} />
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}

export function EventMessagesDialog({ id }: { id: string }): ReactNode {
  const { data, error } = useApiQuery(OfEvent, { id });
  return (
    <Dialog title="What was sent">
      <Loaded result={{ data: data?.event, error }}>
        {({ messages }) => (
          <Stack gap="sm">
            <Aside>{messages.length > 0 ? WITHOUT_LINKS : 'No wording is stored for this event.'}</Aside>
            {messages.map(({ message, sent }) => (
              <details key={message.id} open={messages.length === 1}>
                <summary>
                  {describe(message)}
                  {sent !== null && ` · ${figure(sent)} sent or captured`}
                </summary>
                <Message message={message} />
              </details>
            ))}
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
