import { Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useProjectQuery } from '../../api/query.ts';
import { useProject } from '../../shell/session.ts';
import { Slot } from '../../shell/Slot.tsx';
import { ActionButton } from '../../ui/action.tsx';
import { Badge, SeverityBadge } from '../../ui/Badge.tsx';
import { EditButton } from '../../ui/Dialog.tsx';
import { Page, Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { incidentStatuses } from '../../ui/vocabulary.ts';
import { OnlyForBadge } from '../customers/OnlyFor.tsx';
import { RetractButton, retractedBadge } from '../retractions/Retraction.tsx';
import { incidentSubject } from '../retractions/subjects.ts';
import { Revisions } from '../revisions/Revisions.tsx';
import { Audience } from './Audience.tsx';
import { Details } from './Details.tsx';
import { UndoUpdates } from './UndoUpdates.tsx';
import classes from './incident.module.css';
import { acknowledge, type IncidentProps, IncidentQuery } from './incident.ts';
import { NextUpdateNotice } from './NextUpdate.tsx';
import { Postmortem } from './Postmortem.tsx';
import { PostmortemDialog } from './PostmortemDialog.tsx';
import { UpdateForm } from './UpdateForm.tsx';
import { Updates } from './Updates.tsx';

export default function IncidentPage(): ReactNode {
  const mayAct = useProject().can('RESPONDER');
  const { data, error } = useProjectQuery(IncidentQuery, { id: useParams().id! }, { poll: true });
  return (
    <Loaded result={{ data: data && data.incident, error }}>
      {(incident) => (
        <Page
          title={incident.title}
          parent={{ path: 'incidents', label: 'Incidents' }}
          description={<Standing incident={incident} />}
          actions={
            mayAct &&
            !incident.retractedAt && (
              <>
                <NextStep incident={incident} />
                <RetractButton subject={incidentSubject(incident.id)} />
              </>
            )
          }
        >
          <Audience incident={incident} />
          <NextUpdateNotice incident={incident} />
          <UndoUpdates incident={incident} />
          <Postmortem incident={incident} />
          <div className={classes.layout}>
            {mayAct && !incident.retractedAt && (
              <Panel title="Post an update">
                <UpdateForm key={incident.id} incident={incident} />
              </Panel>
            )}
            <Stack className={classes.timeline}>
              <Updates incident={incident} />
              <Revisions revisions={incident.revisions} />
              <Slot name="incidentTimeline" props={{ incidentId: incident.id }} />
            </Stack>
            <Stack>
              <Details incident={incident} />
              <Slot name="incidentPanel" props={{ incidentId: incident.id }} />
            </Stack>
          </div>
        </Page>
      )}
    </Loaded>
  );
}

function Standing({ incident }: IncidentProps): ReactNode {
  return (
    <Group gap="xs">
      #{incident.number}
      <SeverityBadge severity={incident.severity} />
      <Badge {...(incident.retractedAt ? retractedBadge : incidentStatuses[incident.status])} />
      {incident.internal && <Badge label="Internal" tone="quiet" />}
      <OnlyForBadge keys={incident.onlyFor} />
      {incident.acknowledgedAt && !incident.resolvedAt && <Badge label="Acknowledged" tone="note" />}
    </Group>
  );
}

function NextStep({ incident }: IncidentProps): ReactNode {
  if (incident.resolvedAt) {
    return (
      <EditButton dialog={<PostmortemDialog incident={incident} />}>
        {incident.postmortem ? 'Edit postmortem' : 'Write postmortem'}
      </EditButton>
    );
  }
  return (
    !incident.acknowledgedAt && (
      <ActionButton variant="default" run={() => acknowledge(incident.id)}>
        Acknowledge
      </ActionButton>
    )
  );
}
