import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { refresh } from '../../api/client.ts';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { UploadFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { ActionButton } from '../../ui/action.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { confirmFirst } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page, Panel } from '../../ui/Page.tsx';
import { PageButton } from '../../ui/PageLink.tsx';
import { Loaded } from '../../ui/states.tsx';
import { counted, figure } from '../../ui/vocabulary.ts';
import { listFileUrl } from '../subscribers/files.ts';
import { MappingForm } from './MappingForm.tsx';
import { importStates } from './vocabulary.ts';

const ImportQuery = graphql(`
  query Import($slug: String!, $id: ID!) {
    project(slug: $slug) {
      subscriberImport(id: $id) {
        ...Upload
      }
    }
  }
  fragment Upload on SubscriberImport {
    id
    fileName
    state
    bytes
    bytesDone
    problem
    pass
    rowState
    dateOrder
    components {
      from
      component
      group
    }
    result {
      added
      inactive
      existing
      unsubscribed
      suppressed
      outdated
      refused
      notes
      unknownComponents
      columns {
        header
        field
      }
      refusedRows {
        line
        cause
      }
    }
  }
`);

const Start = graphql(`
  mutation ImportStart($input: SubscriberImportIdInput!) {
    subscriberImportStart(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const Discard = graphql(`
  mutation ImportDiscard($input: SubscriberImportIdInput!) {
    subscriberImportDiscard(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function ImportPage(): ReactNode {
  const { data, error } = useProjectQuery(ImportQuery, { id: useParams().id! });
  return (
    <Loaded result={{ data: data?.subscriberImport, error }}>{(upload) => <Import upload={upload} />}</Loaded>
  );
}

function Import({ upload }: { upload: UploadFragment }): ReactNode {
  const project = useProject();
  const navigate = useNavigate();
  const [isEdited, setEdited] = useState(false);
  const { id, fileName, state, problem, result } = upload;
  const isRunning = state === 'UPLOADING' || state === 'CHECKING' || state === 'IMPORTING';
  const isReal = state === 'IMPORTING' || state === 'DONE';
  const discard = (): void =>
    confirmFirst({
      title: `Discard ${fileName}?`,
      consequence: `The file and its report are deleted.${isReal ? ' Those who have been added stay.' : ''}`,
      label: 'Discard',
      run: () => mutate(Discard, { import: id }).then(() => navigate(project.path('imports'))),
    });

  return (
    <Page title={fileName} parent={{ path: 'imports', label: 'Import subscribers' }}>
      <Stack gap="lg" maw={760}>
        <Panel title={isReal ? 'Import' : 'Dry run'} actions={<Badge {...importStates[state]} />}>
          {isRunning && <Running upload={upload} />}
          {problem ? (
            <Notice tone="bad">{problem}</Notice>
          ) : (
            <Text role="status">{summaryOf(result, isReal)}</Text>
          )}
          {result.notes.map((note) => (
            <Notice key={note} tone="caution">
              {note}
            </Notice>
          ))}
          {isEdited && <Notice tone="note">Check again, to see what your changes do.</Notice>}
          <Group gap="xs">
            {state === 'CHECKED' && <StartButton upload={upload} disabled={isEdited} />}
            {state === 'DONE' && <PageButton to="subscribers">See the list</PageButton>}
            <Button variant="default" onClick={discard}>
              Discard
            </Button>
          </Group>
        </Panel>
        {!isRunning && !isReal && result.columns.length > 0 && (
          <MappingForm key={upload.pass} upload={upload} onEdit={setEdited} />
        )}
        {result.refused > 0 && <Refused upload={upload} />}
      </Stack>
    </Page>
  );
}

function StartButton({
  upload: { id, pass, result },
  disabled,
}: {
  upload: UploadFragment;
  disabled: boolean;
}): ReactNode {
  const run = (): Promise<unknown> => mutate(Start, { import: id, pass });
  if (result.unsubscribed === 0)
    return (
      <ActionButton disabled={disabled} run={run}>
        Import
      </ActionButton>
    );
  const ask = (): void =>
    confirmFirst({
      title: `Unsubscribe ${counted(result.unsubscribed, 'subscriber')}?`,
      consequence: 'The file says that they have left. They are erased, and only they can sign up again.',
      label: 'Import and unsubscribe',
      run,
    });
  return (
    <Button disabled={disabled} onClick={ask}>
      Import
    </Button>
  );
}

function Running({ upload: { bytes, bytesDone } }: { upload: UploadFragment }): ReactNode {
  useInterval(() => void refresh(), 500, { autoInvoke: true });
  return <Progress aria-label="Progress" value={(100 * bytesDone) / (bytes || 1)} animated />;
}

function summaryOf(
  { added, inactive, existing, unsubscribed, suppressed, outdated, refused }: UploadFragment['result'],
  isReal: boolean,
): string {
  const untold = inactive > 0 ? `, ${figure(inactive)} of them inactive` : '';
  const unchanged = existing - unsubscribed - suppressed - outdated;
  return [
    `${isReal ? 'Added' : 'It would add'} ${counted(added, 'subscriber')}${untold}.`,
    unsubscribed > 0 &&
      `${isReal ? 'Unsubscribed and erased' : 'It would unsubscribe and erase'} ${counted(unsubscribed, 'subscriber')}.`,
    suppressed > 0 &&
      `${isReal ? 'Stopped' : 'It would stop'} messages to ${counted(suppressed, 'subscriber')}, for a bounce or complaint.`,
    outdated > 0 &&
      `${counted(outdated, 'opt-out or bounce is', 'opt-outs or bounces are')} passed over: they have signed up since.`,
    unchanged > 0 && `${counted(unchanged, 'row is', 'rows are')} known already, and left unchanged.`,
    refused > 0 && `${counted(refused, 'row is', 'rows are')} refused.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function Refused({ upload: { id, result } }: { upload: UploadFragment }): ReactNode {
  const report = listFileUrl(useProject().slug, `imports/${id}/refused.csv`);
  return (
    <Panel
      title="Refused rows"
      description="The report has all of them with their cells, so you can mend and import it. It is kept for 7 days."
      actions={
        <Button component="a" href={report} download variant="default">
          Download the report
        </Button>
      }
    >
      <DataTable
        label="Refused rows"
        rows={result.refusedRows.map((row, index) => ({ ...row, id: String(index) }))}
        columns={{ Line: ({ line }) => line, Cause: ({ cause }) => cause }}
        empty={null}
      />
    </Panel>
  );
}
