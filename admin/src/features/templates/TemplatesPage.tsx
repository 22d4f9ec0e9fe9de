import { Group, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import type { MessageMedium } from '../../generated/graphql.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Loaded } from '../../ui/states.tsx';
import { mediumLabels } from '../../ui/vocabulary.ts';
import { MediumSwitch } from './MediumSwitch.tsx';
import { type MessageType, MessageTypes } from './operations.ts';

const switches = Object.fromEntries(
  Object.entries(mediumLabels).map(([medium, label]) => [
    label,
    (type: MessageType) => <MediumSwitch of={type} medium={medium as MessageMedium} />,
  ]),
);

export default function TemplatesPage(): ReactNode {
  const result = useProjectQuery(MessageTypes);
  return (
    <Page
      title="Templates"
      description="Choose an event to change its words, or switch a channel off for it."
    >
      <Loaded result={result}>
        {({ messageTypes }) => {
          const rows = messageTypes.map((each) => ({ ...each, id: each.type }));
          return (
            <>
              <DataTable
                label="Events"
                rows={rows.filter(({ switchable }) => switchable)}
                columns={{ Event: name, ...switches }}
                empty={null}
              />
              <Title order={2}>Sent by e-mail only</Title>
              <DataTable
                label="Mail-only types"
                rows={rows.filter(({ switchable }) => !switchable)}
                columns={{ Mail: name }}
                empty={null}
              />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function name({ type, description, media }: MessageType): ReactNode {
  return (
    <>
      <Group gap="xs">
        <PageLink to={`templates/${type}`}>{type}</PageLink>
        {media.some(({ editedLanguages }) => editedLanguages.length > 0) && (
          <Badge label="Edited" tone="note" />
        )}
      </Group>
      <Aside>{description}</Aside>
    </>
  );
}
