import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { IncidentsQueryVariables } from '../../generated/graphql.ts';
import { Badge, SeverityBadge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Aside } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { incidentStatuses } from '../../ui/vocabulary.ts';
import { retractedBadge } from '../retractions/Retraction.tsx';

const IncidentsQuery = graphql(`
  query Incidents(
    $slug: String!
    $open: Boolean
    $search: String
    $from: DateTimeISO
    $to: DateTimeISO
    $component: String
    $severities: [Severity!]
    $after: String
  ) {
    project(slug: $slug) {
      incidents(
        open: $open
        search: $search
        from: $from
        to: $to
        component: $component
        severities: $severities
        after: $after
        first: 25
      ) {
        nodes {
          id
          number
          title
          status
          severity
          internal
          startedAt
          retractedAt
          components {
            component {
              name
            }
          }
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
`);

interface Props {
  /** Null for every incident. */
  open: boolean | null;
  filter?: Omit<IncidentsQueryVariables, 'slug' | 'open' | 'after'>;
  empty: ReactNode;
}

export function IncidentTable({ open, filter, empty }: Props): ReactNode {
  const paging = usePaging(open, filter);
  const result = useProjectQuery(IncidentsQuery, { ...filter, open, after: paging.after }, { poll: true });
  return (
    <Loaded result={result}>
      {({ incidents }) => (
        <DataTable
          label="Incidents"
          rows={incidents}
          paging={paging}
          columns={{
            [open ? 'Open incident' : 'Incident']: ({ id, number, title, internal, components }) => (
              <>
                <PageLink to={`incidents/${id}`}>{title}</PageLink>
                <Aside>
                  #{number} · {internal && 'Internal · '}
                  {components.map(({ component }) => component.name).join(', ') || 'The whole project'}
                </Aside>
              </>
            ),
            Severity: ({ severity }) => <SeverityBadge severity={severity} />,
            Status: ({ status, retractedAt }) => (
              <Badge {...(retractedAt ? retractedBadge : incidentStatuses[status])} />
            ),
            Started: ({ startedAt }) => <Time at={startedAt} />,
          }}
          empty={empty}
        />
      )}
    </Loaded>
  );
}
