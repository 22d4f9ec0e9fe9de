import { Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { StatuspageRunFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { ActionButton } from '../../ui/action.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';
import { figure } from '../../ui/vocabulary.ts';

graphql(`
  fragment StatuspageRun on StatuspageImport {
    state
    dryRun
    url
    pageId
    startedAt
    step
    problem
    unlisted
    counts {
      subject
      added
      changed
      unchanged
      skipped
    }
    omissions {
      subject
      reason
    }
  }
`);

const Stop = graphql(`
  mutation StatuspageImportStop($input: StatuspageImportStopInput!) {
    statuspageImportStop(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function ImportReport({ run }: { run: StatuspageRunFragment }): ReactNode {
  const { slug: project } = useProject();
  const { state, dryRun, step, problem, counts, omissions, unlisted } = run;
  return (
    <>
      <Panel
        title={dryRun ? 'Dry run' : 'Import'}
        description={
          <>
            Started: <Time at={run.startedAt} />
          </>
        }
      >
        {state === 'RUNNING' && (
          <>
            <Progress aria-label="Running" value={100} animated />
            <Group justify="space-between">
              <Text role="status">{step}</Text>
              <ActionButton variant="default" run={() => mutate(Stop, { project })}>
                Stop
              </ActionButton>
            </Group>
          </>
        )}
        {problem && <Notice tone="bad">{problem}</Notice>}
        {state === 'DONE' && (
          <Notice tone="good">
            {dryRun
              ? 'Nothing was changed. To import, switch off the dry run above.'
              : 'Imported. Nobody was told.'}
          </Notice>
        )}
        <DataTable
          label="Counts"
          rows={counts.map((row) => ({ ...row, id: row.subject }))}
          columns={{
            What: ({ subject }) => subject,
            New: ({ added }) => figure(added),
            Changed: ({ changed }) => figure(changed),
            Unchanged: ({ unchanged }) => figure(unchanged),
            Skipped: ({ skipped }) => figure(skipped),
          }}
          empty={null}
        />
      </Panel>
      {omissions.length > 0 && (
        <Panel
          title="What could not come, or not as it was"
          description={unlisted > 0 && `${figure(unlisted)} more are not listed.`}
        >
          <DataTable
            label="What could not come"
            rows={omissions.map((row) => ({ ...row, id: row.subject }))}
            columns={{ What: ({ subject }) => subject, Why: ({ reason }) => reason }}
            empty={null}
          />
        </Panel>
      )}
    </>
  );
}
