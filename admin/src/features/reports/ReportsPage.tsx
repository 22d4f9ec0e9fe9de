import { IconChartBar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { EditButton } from '../../ui/Dialog.tsx';
import { ExportButton } from '../../ui/ExportButton.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { PageButton, PageLink } from '../../ui/PageLink.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { ScheduleDialog } from './ScheduleDialog.tsx';
import { cadences, formatPeriod, reportsPage } from './terms.ts';
import { UptimePanel } from './UptimePanel.tsx';

const ReportsQuery = graphql(`
  query Reports($slug: String!, $after: String) {
    project(slug: $slug) {
      reportSchedule {
        cadence
        internal
        nextAt
      }
      reports(after: $after, first: 12) {
        nodes {
          id
          cadence
          internal
          createdAt
          replaces {
            id
          }
          replacedBy {
            id
          }
          figures {
            from
            to
            timeZone
            incidentCount
          }
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
`);

export default function ReportsPage(): ReactNode {
  const { can } = useProject();
  const paging = usePaging();
  return (
    <Loaded result={useProjectQuery(ReportsQuery, { after: paging.after })}>
      {({ reportSchedule: schedule, reports }) => (
        <Page
          title={reportsPage.label}
          description={
            schedule ? (
              <>
                {cadences[schedule.cadence].label} reports are on. Next: <Time at={schedule.nextAt} exact />.
              </>
            ) : (
              'Reports are made only on demand.'
            )
          }
          actions={
            <>
              {can('ADMIN') && (
                <EditButton dialog={<ScheduleDialog schedule={schedule} />}>Schedule</EditButton>
              )}
              {reports.nodes.length > 0 && <ExportButton file="reports" />}
              <PageButton to="reports/new">New report</PageButton>
            </>
          }
        >
          <UptimePanel />
          <DataTable
            label="Reports"
            rows={reports}
            paging={paging}
            columns={{
              Report: ({ id, figures, cadence, internal, replaces, replacedBy }) => (
                <>
                  <PageLink to={`reports/${id}`}>{formatPeriod(figures)}</PageLink>
                  <Aside>
                    {cadence ? cadences[cadence].label : 'On demand'}
                    {internal && ' · Internal'}
                    {replacedBy ? ' · Replaced' : replaces && ' · Corrected'}
                  </Aside>
                </>
              ),
              Incidents: ({ figures }) => figures.incidentCount,
              Published: ({ createdAt }) => <Time at={createdAt} />,
            }}
            empty={
              <Empty icon={IconChartBar} title="No reports yet">
                A report holds each component against its target, and counts incidents and the time to resolve
                them.
              </Empty>
            }
          />
        </Page>
      )}
    </Loaded>
  );
}
