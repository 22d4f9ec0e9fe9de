import { IconChecks } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { ActionButton } from '../../ui/action.tsx';
import { SeverityBadge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Page } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { acknowledge } from './incident.ts';

const UnacknowledgedQuery = graphql(`
  query Unacknowledged($slug: String!, $after: String) {
    project(slug: $slug) {
      incidents(open: true, acknowledged: false, after: $after, first: 50) {
        nodes {
          id
          number
          title
          severity
          startedAt
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
`);

/** Where the Acknowledge link of a bundle or a digest leads. Opening it only asks. */
export default function UnacknowledgedPage(): ReactNode {
  const mayAct = useProject().can('RESPONDER');
  const paging = usePaging();
  const result = useProjectQuery(UnacknowledgedQuery, { after: paging.after }, { poll: true });
  const listed = result.data?.incidents.nodes ?? [];
  return (
    <Page
      title="Unacknowledged incidents"
      description="Acknowledging tells the team that you are on it. Subscribers are told nothing."
      parent={{ path: 'incidents', label: 'Incidents' }}
      actions={
        mayAct &&
        listed.length > 1 && (
          <ActionButton run={() => Promise.all(listed.map(({ id }) => acknowledge(id)))}>
            Acknowledge these {listed.length}
          </ActionButton>
        )
      }
    >
      <Loaded result={result}>
        {({ incidents }) => (
          <DataTable<(typeof listed)[number]>
            label="Unacknowledged incidents"
            rows={incidents}
            paging={paging}
            columns={{
              Incident: ({ id, number, title }) => (
                <PageLink to={`incidents/${id}`}>
                  #{number} {title}
                </PageLink>
              ),
              Severity: ({ severity }) => <SeverityBadge severity={severity} />,
              Started: ({ startedAt }) => <Time at={startedAt} />,
              ...(mayAct && {
                Answer: ({ id, number }) => (
                  <ActionButton
                    variant="default"
                    aria-label={`Acknowledge #${number}`}
                    run={() => acknowledge(id)}
                  >
                    Acknowledge
                  </ActionButton>
                ),
              }),
            }}
            empty={
              <Empty icon={IconChecks} title="Nothing to acknowledge">
                No open incident waits for an answer.
              </Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
