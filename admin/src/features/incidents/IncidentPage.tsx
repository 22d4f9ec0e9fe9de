import { Box, Group, Stack, Timeline } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { IncidentDetailsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Slot } from '../../shell/Slot.tsx';
import { Badge, SeverityBadge } from '../../ui/Badge.tsx';
import { Markdown } from '../../ui/Markdown.tsx';
import { Aside, Facts, Page, Panel } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { componentStatuses, incidentStatuses } from '../../ui/vocabulary.ts';
import { EventProgress } from '../deliveries/EventProgress.tsx';
import classes from './incident.module.css';
import { UpdateForm } from './UpdateForm.tsx';

const IncidentQuery = graphql(`
  query Incident($slug: String!, $id: ID!) {
    project(slug: $slug) {
      incident(id: $id) {
        ...IncidentDetails
      }
    }
  }
  fragment IncidentDetails on Incident {
    id
    number
    title
    status
    severity
    internal
    startedAt
    resolvedAt
    components {
      status
      component {
        key
        name
      }
    }
    updates {
      id
      body
      status
      severity
      internal
      createdAt
      event {
        ...EventProgress
      }
    }
  }
`);

interface Props {
  incident: IncidentDetailsFragment;
}

export default function IncidentPage(): ReactNode {
  const { can } = useProject();
  const { data, error } = useProjectQuery(IncidentQuery, { id: useParams().id! }, { poll: true });
  return (
    <Loaded result={{ data: data && data.incident, error }}>
      {(incident) => (
        <Page
          title={incident.title}
          parent={{ path: 'incidents', label: 'Incidents' }}
          description={<Standing incident={incident} />}
        >
          <div className={classes.layout}>
            {can('RESPONDER') && (
              <Panel title="Post an update">
                <UpdateForm incident={incident} />
              </Panel>
            )}
            <div className={classes.timeline}>
              <Updates incident={incident} />
            </div>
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

function Standing({ incident }: Props): ReactNode {
  return (
    <Group gap="xs">
      #{incident.number}
      <SeverityBadge severity={incident.severity} />
      <Badge {...incidentStatuses[incident.status]} />
      {incident.internal && <Badge label="Internal" tone="quiet" />}
    </Group>
  );
}

function Details({ incident: { startedAt, resolvedAt, components } }: Props): ReactNode {
  const affected = components.map(({ component, status }) => (
    <Group key={component.key} justify="space-between" gap={4} mt={4}>
      {component.name}
      {!resolvedAt && <Badge {...componentStatuses[status]} />}
    </Group>
  ));
  return (
    <Panel title="Details">
      <Facts
        facts={{
          Started: <Time at={startedAt} exact />,
          ...(resolvedAt && { Resolved: <Time at={resolvedAt} exact /> }),
          Affected: affected.length > 0 ? affected : 'The whole project',
        }}
      />
    </Panel>
  );
}

function Updates({ incident }: Props): ReactNode {
  return (
    <Panel title="Timeline">
      <Timeline bulletSize={12} lineWidth={2} mt="xs">
        {incident.updates.map(({ id, status, severity, internal, createdAt, body, event }) => (
          <Timeline.Item key={id} role="article">
            <Stack gap="xs" mt={-5}>
              <Group gap="xs">
                <Badge {...incidentStatuses[status]} />
                <SeverityBadge severity={severity} />
                {internal && <Badge label="Internal" tone="quiet" />}
                <Aside>
                  <Time at={createdAt} />
                </Aside>
              </Group>
              <Markdown>{body}</Markdown>
              {event && (
                <Group gap="md" align="flex-start" fz="xs">
                  <Box flex={1}>
                    <EventProgress event={event} />
                  </Box>
                  <PageLink to={`deliveries/${event.id}`}>Deliveries</PageLink>
                </Group>
              )}
            </Stack>
          </Timeline.Item>
        ))}
      </Timeline>
    </Panel>
  );
}
