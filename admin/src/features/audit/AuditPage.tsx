import { IconHistory } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { actorKinds } from '../../ui/authors.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { ExportButton } from '../../ui/ExportButton.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { usePaging } from '../../ui/paging.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { inWords } from '../../ui/vocabulary.ts';

const AuditLog = graphql(`
  query AuditLog($slug: String!, $after: String) {
    project(slug: $slug) {
      auditLog(first: 25, after: $after) {
        nodes {
          id
          at
          actorKind
          actorName
          action
          subject
          details {
            field
            value
          }
        }
        pageInfo {
          ...NextPage
        }
      }
    }
  }
`);

export default function AuditPage(): ReactNode {
  const paging = usePaging();
  const result = useProjectQuery(AuditLog, { after: paging.after });
  return (
    <Page
      title="Audit log"
      description="Who changed what. Secrets and subscribers' details are never recorded."
      actions={<ExportButton file="audit-log" />}
    >
      <Loaded result={result}>
        {({ auditLog }) => (
          <DataTable
            label="Audit log"
            rows={auditLog}
            paging={paging}
            columns={{
              Change: ({ action, subject }) => (
                <>
                  <strong>{inWords(action)}</strong>
                  <Aside>{subject}</Aside>
                </>
              ),
              Given: ({ details }) => (
                <Aside>
                  {details
                    .map(({ field, value }) => (value === null ? field : `${field}: ${value}`))
                    .join(' · ')}
                </Aside>
              ),
              By: ({ actorName, actorKind }) => (
                <>
                  {actorName}
                  <Aside>{actorKinds[actorKind]}</Aside>
                </>
              ),
              When: ({ at }) => <Time at={at} exact />,
            }}
            empty={
              <Empty icon={IconHistory} title="No changes yet">
                Changes to settings, routes, templates and members appear here.
              </Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
