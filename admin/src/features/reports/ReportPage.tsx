import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { ExportButton } from '../../ui/ExportButton.tsx';
import { Page } from '../../ui/Page.tsx';
import { PageButton } from '../../ui/PageLink.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { Figures } from './Figures.tsx';
import { Reissue } from './Reissue.tsx';
import { formatPeriod, reportsPage } from './terms.ts';

const ReportQuery = graphql(`
  query Report($slug: String!, $id: ID!) {
    project(slug: $slug) {
      report(id: $id) {
        id
        internal
        outdated
        replaces {
          id
        }
        replacedBy {
          id
        }
        createdAt
        event {
          id
        }
        figures {
          ...ReportFigures
        }
      }
    }
  }
`);

export default function ReportPage(): ReactNode {
  const id = useParams().id!;
  const { data, error } = useProjectQuery(ReportQuery, { id });
  return (
    <Loaded result={{ data: data && data.report, error }}>
      {({ internal, createdAt, event, figures }) => (
        <Page
          title={`SLA report, ${formatPeriod(figures)}`}
          parent={reportsPage}
          description={
            <>
              Published {internal && 'to the team alone '}
              <Time at={createdAt} />.
            </>
          }
          actions={
            <>
              <ExportButton file="reports" filter={{ report: id }} />
              {event && (
                <PageButton to={`deliveries/${event.id}`} variant="default">
                  Deliveries
                </PageButton>
              )}
            </>
          }
        >
          <Reissue report={data!.report!} />
          <Figures figures={figures} />
        </Page>
      )}
    </Loaded>
  );
}
