import { Box, Group, Stack, Timeline } from '@mantine/core';
import type { ReactNode } from 'react';
import type { EventProgressFragment, IncidentDetailsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { authorName } from '../../ui/authors.ts';
import { Badge, SeverityBadge } from '../../ui/Badge.tsx';
import { EditButton } from '../../ui/Dialog.tsx';
import { Markdown } from '../../ui/Markdown.tsx';
import { Aside, Panel } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Time } from '../../ui/Time.tsx';
import { incidentStatuses } from '../../ui/vocabulary.ts';
import { EventProgress } from '../deliveries/EventProgress.tsx';
import { CorrectionDialog } from './dialogs.tsx';
import type { IncidentProps } from './incident.ts';
import { UpdateTimeDialog } from './UpdateTimeDialog.tsx';

export function Updates({ incident: { updates, announcement } }: IncidentProps): ReactNode {
  const items = updates.map((update) => (
    <Timeline.Item key={update.id} role="article">
      <Update {...update} />
    </Timeline.Item>
  ));
  // The end of a hold belongs to no update, so it gets a place of its own.
  if (announcement && !updates.some(({ event }) => event?.id === announcement.id)) {
    const later = updates.filter(({ createdAt }) => createdAt > announcement.createdAt);
    items.splice(
      later.length,
      0,
      <Timeline.Item key={announcement.id} role="group" aria-label="First message to subscribers">
        <Aside>
          First message to subscribers · <Time at={announcement.createdAt} />
        </Aside>
        <Deliveries event={announcement} />
      </Timeline.Item>,
    );
  }
  return (
    <Panel title="Timeline">
      <Timeline bulletSize={12} lineWidth={2}>
        {items}
      </Timeline>
    </Panel>
  );
}

function Update(update: IncidentDetailsFragment['updates'][number]): ReactNode {
  const { id, status, severity, internal, madeBy, createdAt, editedAt, body, event } = update;
  return (
    <Stack gap="xs" mt={-5}>
      <Group gap="xs">
        <Badge {...incidentStatuses[status]} />
        <SeverityBadge severity={severity} />
        {internal && <Badge label="Internal" tone="quiet" />}
        <Aside>
          {madeBy && `${authorName(madeBy)} · `}
          <Time at={createdAt} />
          {editedAt && ' · corrected'}
        </Aside>
        {useProject().can('RESPONDER') && (
          <EditButton
            variant="subtle"
            size="compact-xs"
            dialog={<UpdateTimeDialog id={id} createdAt={createdAt} />}
          >
            Edit time
          </EditButton>
        )}
      </Group>
      <Group gap="xs" align="flex-start" wrap="nowrap">
        <Box flex={1} miw={0}>
          <Markdown>{body}</Markdown>
        </Box>
        {useProject().can('RESPONDER') && (
          <EditButton variant="subtle" size="compact-xs" dialog={<CorrectionDialog id={id} body={body} />}>
            Edit text
          </EditButton>
        )}
      </Group>
      {event && <Deliveries event={event} />}
    </Stack>
  );
}

function Deliveries({ event }: { event: EventProgressFragment }): ReactNode {
  return (
    <Group gap="md" align="flex-start" fz="xs">
      <Box flex={1}>
        <EventProgress event={event} />
      </Box>
      <PageLink to={`deliveries/${event.id}`}>Deliveries</PageLink>
    </Group>
  );
}
