import type { ReactNode } from 'react';
import { useProjectQuery } from '../../../api/query.ts';
import { graphql } from '../../../generated/gql.ts';
import { DataTable } from '../../../ui/DataTable.tsx';
import { Aside } from '../../../ui/Page.tsx';
import { PageLink } from '../../../ui/PageLink.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { affectedBy } from '../terms.ts';
import { describeRecurrence, formatDay } from './terms.ts';

const SeriesQuery = graphql(`
  query RepeatingMaintenance($slug: String!) {
    project(slug: $slug) {
      repeatingMaintenance {
        ...SeriesRow
        nextStartsAt
      }
    }
  }
`);

export function SeriesTable(): ReactNode {
  return (
    <Loaded result={useProjectQuery(SeriesQuery)}>
      {({ repeatingMaintenance }) =>
        repeatingMaintenance.length > 0 && (
          <DataTable
            label="Series"
            rows={repeatingMaintenance}
            columns={{
              Series: (series) => (
                <>
                  <PageLink to={`maintenance/series/${series.id}`}>{series.title}</PageLink>
                  <Aside>{affectedBy(series)}</Aside>
                </>
              ),
              Repeats: ({ recurrence }) => (
                <>
                  {describeRecurrence(recurrence)}
                  <Aside>{recurrence.timeZone}</Aside>
                </>
              ),
              Next: ({ nextStartsAt, recurrence }) =>
                nextStartsAt ? formatDay(nextStartsAt, recurrence.timeZone) : 'No more windows',
            }}
            empty={null}
          />
        )
      }
    </Loaded>
  );
}
