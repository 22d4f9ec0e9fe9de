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
import { PutBackButton, RetractButton, retractedBadge } from '../retractions/Retraction.tsx';
import { updateSubject } from '../retractions/subjects.ts';
import { CorrectionDialog } from './dialogs.tsx';
import type { IncidentProps } from './incident.ts';
import { UpdateTimeDialog } from './UpdateTimeDialog.tsx';

export function Updates({ incident }: IncidentProps): ReactNode {
  const { updates, announcement, retraction } = incident;
  const items = updates.map((update) => (
    <Timeline.Item key={update.id} role="article">
      <Update update={update} incident={incident} />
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
  if (retraction)
    items.unshift(
      <Timeline.Item key={retraction.id} role="group" aria-label="Retraction">
        <Aside>
          Retraction · <Time at={retraction.createdAt} />
        </Aside>
        <Deliveries event={retraction} />
      </Timeline.Item>,
    );
  return (
    <Panel title="Timeline">
      <Timeline bulletSize={12} lineWidth={2}>
        {items}
      </Timeline>
    </Panel>
  );
}

interface UpdateProps extends IncidentProps {
  update: IncidentDetailsFragment['updates'][number];
}

function Update({ update, incident }: UpdateProps): ReactNode {
  const {
    id,
    retractedAt,
    retraction,
    status,
    severity,
    internal,
    madeBy,
    createdAt,
    editedAt,
    body,
    event,
  } = update;
  return (
    <Stack gap="xs" mt={-5}>
      <Group gap="xs">
        <Badge {...incidentStatuses[status]} />
        <SeverityBadge severity={severity} />
        {internal && <Badge label="Internal" tone="quiet" />}
        {retractedAt && <Badge {...retractedBadge} />}
        <Aside>
          {madeBy && `${authorName(madeBy)} · `}
          <Time at={createdAt} />
          {editedAt && ' · corrected'}
        </Aside>
        {useProject().can('RESPONDER') && !retractedAt && !incident.retractedAt && (
          <EditButton
            variant="subtle"
            size="compact-xs"
            dialog={<UpdateTimeDialog id={id} createdAt={createdAt} />}
          >
            Edit time
          </EditButton>
        )}
      </Group>
      <Group gap="xs" align="flex-start">
        <Box flex="1 1 14rem" miw={0} td={retractedAt ? 'line-through' : undefined}>
          <Markdown>{body}</Markdown>
        </Box>
        {!incident.retractedAt && <UpdateActions update={update} incident={incident} />}
      </Group>
      {event && <Deliveries event={event} />}
      {retraction && (
        <div role="group" aria-label="Retraction of the update">
          <Aside>Retraction</Aside>
          <Deliveries event={retraction} />
        </div>
      )}
    </Stack>
  );
}

function UpdateActions({ update, incident }: UpdateProps): ReactNode {
  const { can } = useProject();
  const { id, body, internal, retractedAt } = update;
  const small = { variant: 'subtle', size: 'compact-xs' };
  if (retractedAt) return <PutBackButton subject={updateSubject(id)} {...small} />;
  const isNote = internal && !incident.internal;
  const standing = incident.updates.filter((one) => !one.retractedAt && one.internal === incident.internal);
  return (
    can('RESPONDER') && (
      <>
        <EditButton {...small} dialog={<CorrectionDialog id={id} body={body} />}>
          Edit text
        </EditButton>
        {(isNote || standing.length > 1) && <RetractButton subject={updateSubject(id)} {...small} />}
      </>
    )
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
