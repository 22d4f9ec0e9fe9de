import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { useProjectQuery } from '../../../api/query.ts';
import { graphql } from '../../../generated/gql.ts';
import { useProject } from '../../../shell/session.ts';
import { authorName } from '../../../ui/authors.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { openDialog } from '../../../ui/Dialog.tsx';
import { Markdown } from '../../../ui/Markdown.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Facts, Page, Panel } from '../../../ui/Page.tsx';
import { PageButton } from '../../../ui/PageLink.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { GroupNames } from '../../customers/OnlyFor.tsx';
import { DeclaredBadge } from '../../routes/DeclaredBadge.tsx';
import { affectedBy, listPage, noticeLabels } from '../terms.ts';
import { EndDialog } from './dialogs.tsx';
import { describeRecurrence, formatDay } from './terms.ts';
import { WindowTable } from './WindowTable.tsx';

const SeriesQuery = graphql(`
  query MaintenanceSeries($slug: String!, $id: ID!, $first: Int!) {
    project(slug: $slug) {
      maintenanceSeries(id: $id) {
        ...SeriesDetails
        madeBy {
          ...Author
        }
        changedBy {
          ...Author
        }
        windows(first: $first) {
          ...SeriesWindowRow
        }
      }
    }
  }
`);

const [FEW, MANY] = [12, 100];

export default function SeriesPage(): ReactNode {
  const { can } = useProject();
  const [first, setFirst] = useState(FEW);
  const { data, error } = useProjectQuery(SeriesQuery, { id: useParams().id!, first });
  return (
    <Loaded result={{ data: data && data.maintenanceSeries, error }}>
      {({ windows, madeBy, changedBy, ...series }) => {
        const { id, recurrence, components, impact, endedAt, declared, announceDaysAhead: days } = series;
        const { timeZone, firstDay, lastDay } = recurrence;
        return (
          <Page
            title={series.title}
            parent={listPage}
            description={endedAt ? <Badge label="Ended" tone="quiet" /> : declared && <DeclaredBadge />}
            actions={
              can('RESPONDER') &&
              !endedAt &&
              !declared && (
                <>
                  <PageButton to={`maintenance/series/${id}/edit`}>Edit series</PageButton>
                  <Button variant="default" onClick={() => openDialog(<EndDialog series={id} />)}>
                    End series
                  </Button>
                </>
              )
            }
          >
            {!endedAt && components.length > 0 && components.every(({ archivedAt }) => archivedAt) && (
              <Notice tone="caution" title="All its components are archived.">
                No further window is announced until you restore one or choose others.
              </Notice>
            )}
            <Panel title="Details">
              <Facts
                facts={{
                  Repeats: `${describeRecurrence(recurrence)}, ${timeZone}`,
                  Length: `${recurrence.durationMinutes} min`,
                  From: formatDay(firstDay, timeZone),
                  ...(lastDay && { Until: formatDay(lastDay, timeZone) }),
                  Announced: `${days} ${days === 1 ? 'day' : 'days'} ahead`,
                  Affected: affectedBy(series),
                  ...(series.onlyFor.length > 0 && { 'Only for': <GroupNames keys={series.onlyFor} /> }),
                  Message: <Markdown>{series.body}</Markdown>,
                  ...(impact && { 'Expected impact': <Markdown>{impact}</Markdown> }),
                  Notices: series.notices.map((notice) => noticeLabels[notice]).join(', ') || 'None',
                  'Created by': authorName(madeBy),
                  ...(changedBy && { [endedAt ? 'Ended by' : 'Last changed by']: authorName(changedBy) }),
                }}
              />
            </Panel>
            <WindowTable series={series} windows={windows} />
            {windows.length === FEW && (
              <Button variant="default" onClick={() => setFirst(MANY)}>
                Show later windows
              </Button>
            )}
          </Page>
        );
      }}
    </Loaded>
  );
}
