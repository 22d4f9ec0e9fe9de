import { Group, SimpleGrid, Stack, Timeline } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { MaintenanceDetailsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Markdown } from '../../ui/Markdown.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Aside, Facts, Page, Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { EventTable } from '../deliveries/EventTable.tsx';
import { Actions } from './Actions.tsx';
import { formatWindow } from './local-time.ts';
import { affectedBy, listPage, maintenanceStatuses, noticeLabels } from './terms.ts';

const MaintenanceQuery = graphql(`
  query Maintenance($slug: String!, $id: ID!) {
    project(slug: $slug) {
      maintenance(id: $id) {
        ...MaintenanceDetails
        updates {
          id
          status
          body
          createdAt
        }
        events {
          type
          title
          internal
          createdAt
          ...EventProgress
        }
      }
    }
  }
`);

export default function MaintenancePage(): ReactNode {
  const { can } = useProject();
  const { data, error } = useProjectQuery(MaintenanceQuery, { id: useParams().id! }, { poll: true });
  return (
    <Loaded result={{ data: data && data.maintenance, error }}>
      {({ updates, events, ...maintenance }) => (
        <Page
          title={maintenance.title}
          parent={listPage}
          description={<Badge {...maintenanceStatuses[maintenance.status]} />}
          actions={can('RESPONDER') && <Actions maintenance={maintenance} />}
        >
          {isOverdue(maintenance) && (
            <Notice tone="caution" title="It has run past its end.">
              Its alerts are held until someone completes it.
            </Notice>
          )}
          <SimpleGrid cols={{ base: 1, md: 2 }}>
            <Details maintenance={maintenance} />
            <Panel title="Timeline">
              <Timeline bulletSize={12} lineWidth={2} mt="xs">
                {updates.map(({ id, status, body, createdAt }) => (
                  <Timeline.Item key={id} role="article">
                    <Stack gap="xs" mt={-5}>
                      <Group gap="xs">
                        <Badge {...maintenanceStatuses[status]} />
                        <Aside>
                          <Time at={createdAt} />
                        </Aside>
                      </Group>
                      {body && <Markdown>{body}</Markdown>}
                    </Stack>
                  </Timeline.Item>
                ))}
              </Timeline>
            </Panel>
          </SimpleGrid>
          {events.length > 0 && (
            <EventTable events={{ nodes: events, pageInfo: { hasNextPage: false, endCursor: null } }} />
          )}
        </Page>
      )}
    </Loaded>
  );
}

function isOverdue({ status, autoComplete, endsAt }: MaintenanceDetailsFragment): boolean {
  return status === 'IN_PROGRESS' && !autoComplete && Date.parse(endsAt) < Date.now();
}

function Details({ maintenance }: { maintenance: MaintenanceDetailsFragment }): ReactNode {
  const { timeZone, impact, notices, reminderAt, autoComplete } = maintenance;
  return (
    <Panel title="Details">
      <Facts
        facts={{
          Window: `${formatWindow(maintenance)}, ${timeZone}`,
          Affected: affectedBy(maintenance),
          ...(impact && { 'Expected impact': <Markdown>{impact}</Markdown> }),
          Notices: notices.map((notice) => noticeLabels[notice]).join(', ') || 'None',
          ...(reminderAt && { Reminder: '24 hours before the start' }),
          Completion: autoComplete ? 'By itself, at its end' : 'By hand',
        }}
      />
    </Panel>
  );
}
