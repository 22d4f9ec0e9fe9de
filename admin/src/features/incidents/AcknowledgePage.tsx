import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useProjectQuery } from '../../api/query.ts';
import { useProject } from '../../shell/session.ts';
import { ActionButton } from '../../ui/action.tsx';
import { SeverityBadge } from '../../ui/Badge.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { acknowledge, type IncidentProps, IncidentQuery } from './incident.ts';

/** Where the Acknowledge link of a chat message or a list's mail leads. Opening it only asks. */
export default function AcknowledgePage(): ReactNode {
  const { path } = useProject();
  const { data, error } = useProjectQuery(IncidentQuery, { id: useParams().id! }, { poll: true });
  return (
    <Loaded result={{ data: data && data.incident, error }}>
      {(incident) => (
        <Page title={incident.title} parent={{ path: 'incidents', label: 'Incidents' }}>
          <Stack maw={480}>
            <div>
              <SeverityBadge severity={incident.severity} /> #{incident.number}, started{' '}
              <Time at={incident.startedAt} />
            </div>
            <Answer incident={incident} />
            <Button component={Link} to={path(`incidents/${incident.id}`)} variant="default" size="lg">
              Open the incident
            </Button>
          </Stack>
        </Page>
      )}
    </Loaded>
  );
}

function Answer({ incident }: IncidentProps): ReactNode {
  const { id, retractedAt, resolvedAt, acknowledgedAt, acknowledgedBy } = incident;
  const mayAct = useProject().can('RESPONDER');
  const endedAt = retractedAt ?? resolvedAt;
  if (endedAt)
    return (
      <Notice tone="good">
        This incident was {retractedAt ? 'retracted' : 'resolved'} <Time at={endedAt} />. There is nothing to
        acknowledge.
      </Notice>
    );
  if (acknowledgedAt)
    return (
      <Notice tone="good">
        {acknowledgedBy ?? 'Someone'} acknowledged it <Time at={acknowledgedAt} />.
      </Notice>
    );
  if (!mayAct) return <Notice tone="caution">Nobody has acknowledged it yet. That takes a responder.</Notice>;
  return (
    <>
      <Text>The team is told that you are on it. Subscribers are told nothing.</Text>
      <ActionButton size="xl" run={() => acknowledge(id)}>
        Acknowledge
      </ActionButton>
    </>
  );
}
