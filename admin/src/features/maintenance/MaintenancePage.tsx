import { Group, SimpleGrid, Stack, Timeline } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { MaintenanceDetailsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { authorName } from '../../ui/authors.ts';
import { Badge } from '../../ui/Badge.tsx';
import { EditButton } from '../../ui/Dialog.tsx';
import { Markdown } from '../../ui/Markdown.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Aside, Facts, Page, Panel } from '../../ui/Page.tsx';
import { PageButton, PageLink } from '../../ui/PageLink.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { Approvals } from '../approvals/Approvals.tsx';
import { GroupNames } from '../customers/OnlyFor.tsx';
import { EventTable } from '../deliveries/EventTable.tsx';
import { RetractButton, retractedBadge, RetractedNotice } from '../retractions/Retraction.tsx';
import { Undo } from '../retractions/Undo.tsx';
import { maintenanceSubject } from '../retractions/subjects.ts';
import { Revisions } from '../revisions/Revisions.tsx';
import { Actions } from './Actions.tsx';
import { EntryDialog, WordingDialog } from './corrections.tsx';
import { formatWindow } from './local-time.ts';
import { affectedBy, listPage, maintenanceStatuses, noticeLabels } from './terms.ts';

const MaintenanceQuery = graphql(`
  query Maintenance($slug: String!, $id: ID!) {
    project(slug: $slug) {
      maintenance(id: $id) {
        ...MaintenanceDetails
        ...MaintenanceApprovals
        updates {
          id
          status
          body
          madeBy {
            ...Author
          }
          createdAt
          editedAt
        }
        revisions {
          ...RevisionRow
        }
        events {
          type
          title
          internal
          madeBy {
            ...Author
          }
          createdAt
          ...EventProgress
          ...DelayedSend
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
      {({ updates, revisions, events, ...maintenance }) => (
        <Page
          title={maintenance.title}
          parent={listPage}
          description={
            <Badge
              {...(maintenance.retractedAt ? retractedBadge : maintenanceStatuses[maintenance.status])}
            />
          }
          actions={
            can('RESPONDER') &&
            !maintenance.retractedAt && (
              <>
                <Actions maintenance={maintenance} />
                <PageButton to={`maintenance/${maintenance.id}/duplicate`} variant="default">
                  Duplicate
                </PageButton>
                <RetractButton subject={maintenanceSubject(maintenance.id)} />
              </>
            )
          }
        >
          {maintenance.retractedAt && (
            <RetractedNotice
              subject={maintenanceSubject(maintenance.id)}
              at={maintenance.retractedAt}
              isOngoing={['SCHEDULED', 'IN_PROGRESS'].includes(maintenance.status)}
            />
          )}
          {events.map((event) => (
            <Undo
              key={event.id}
              event={event}
              subject={events.length === 1 ? maintenanceSubject(maintenance.id) : undefined}
            />
          ))}
          {isOverdue(maintenance) && (
            <Notice tone="caution" title="It has run past its end.">
              Its alerts are held until someone completes it.
            </Notice>
          )}
          <SimpleGrid cols={{ base: 1, md: 2 }}>
            <Details maintenance={maintenance} />
            <Panel title="Timeline">
              <Timeline bulletSize={12} lineWidth={2} mt="xs">
                {updates.map(({ id, status, body, madeBy, createdAt, editedAt }) => (
                  <Timeline.Item key={id} role="article">
                    <Stack gap="xs" mt={-5}>
                      <Group gap="xs">
                        <Badge {...maintenanceStatuses[status]} />
                        <Aside>
                          {madeBy && `${authorName(madeBy)} · `}
                          <Time at={createdAt} />
                          {editedAt && ' · corrected'}
                        </Aside>
                        {body && can('RESPONDER') && !maintenance.retractedAt && (
                          <EditButton
                            variant="subtle"
                            size="compact-xs"
                            ml="auto"
                            dialog={<EntryDialog id={id} body={body} />}
                          >
                            Edit text
                          </EditButton>
                        )}
                      </Group>
                      {body && <Markdown>{body}</Markdown>}
                    </Stack>
                  </Timeline.Item>
                ))}
              </Timeline>
            </Panel>
          </SimpleGrid>
          <Approvals maintenance={maintenance} />
          <Revisions revisions={revisions} />
          {events.length > 0 && (
            <EventTable events={{ nodes: events, pageInfo: { hasNextPage: false, endCursor: null } }} />
          )}
        </Page>
      )}
    </Loaded>
  );
}

function isOverdue({ status, autoComplete, endsAt, retractedAt }: MaintenanceDetailsFragment): boolean {
  return status === 'IN_PROGRESS' && !retractedAt && !autoComplete && Date.parse(endsAt) < Date.now();
}

function Details({ maintenance }: { maintenance: MaintenanceDetailsFragment }): ReactNode {
  const { timeZone, impact, notices, reminderAt, autoComplete, series } = maintenance;
  const correct = useProject().can('RESPONDER') && !maintenance.retractedAt && (
    <EditButton size="xs" dialog={<WordingDialog maintenance={maintenance} />}>
      Correct wording
    </EditButton>
  );
  return (
    <Panel title="Details" actions={correct}>
      <Facts
        facts={{
          Window: `${formatWindow(maintenance)}, ${timeZone}`,
          ...(series && {
            Series: <PageLink to={`maintenance/series/${series.id}`}>{series.title}</PageLink>,
          }),
          Affected: affectedBy(maintenance),
          ...(maintenance.onlyFor.length > 0 && { 'Only for': <GroupNames keys={maintenance.onlyFor} /> }),
          ...(impact && { 'Expected impact': <Markdown>{impact}</Markdown> }),
          Notices: notices.map((notice) => noticeLabels[notice]).join(', ') || 'None',
          ...(reminderAt && { Reminder: '24 hours before the start' }),
          Completion: autoComplete ? 'By itself, at its end' : 'By hand',
        }}
      />
    </Panel>
  );
}
