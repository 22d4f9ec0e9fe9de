import { IconTool } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { Page } from '../../ui/Page.tsx';
import { PageButton } from '../../ui/PageLink.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import CurrentMaintenance from './CurrentMaintenance.tsx';
import { MaintenanceTable } from './MaintenanceTable.tsx';
import { SeriesTable } from './series/SeriesTable.tsx';

const PastQuery = graphql(`
  query PastMaintenance($slug: String!, $after: String) {
    project(slug: $slug) {
      pastMaintenance(after: $after, first: 25) {
        nodes {
          ...MaintenanceRow
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
`);

export default function ListPage(): ReactNode {
  const { can } = useProject();
  const paging = usePaging();
  const past = useProjectQuery(PastQuery, { after: paging.after }, { poll: true });
  return (
    <Page
      title="Maintenance"
      description="Planned work, announced ahead of time."
      actions={
        can('RESPONDER') && (
          <>
            <PageButton to="maintenance/series/new" variant="default">
              Schedule a series
            </PageButton>
            <PageButton to="maintenance/new">Schedule maintenance</PageButton>
          </>
        )
      }
    >
      <CurrentMaintenance
        empty={
          <Empty icon={IconTool} title="No maintenance is planned">
            Schedule it here. It is announced, and then starts and completes by itself.
          </Empty>
        }
      />
      <SeriesTable />
      <Loaded result={past}>
        {({ pastMaintenance }) =>
          pastMaintenance.nodes.length > 0 && (
            <MaintenanceTable label="Past maintenance" rows={pastMaintenance} paging={paging} />
          )
        }
      </Loaded>
    </Page>
  );
}
