import { FileInput, Stack, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Refusal } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { postFile } from '../../api/uploads.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { Form } from '../../ui/Form.tsx';
import { Page, Panel } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { Time } from '../../ui/Time.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { listFileUrl } from '../subscribers/files.ts';
import { importStates } from './vocabulary.ts';

const ImportsQuery = graphql(`
  query Imports($slug: String!) {
    project(slug: $slug) {
      subscriberImports {
        id
        fileName
        state
        createdAt
      }
    }
  }
`);

async function upload(slug: string, file: File): Promise<string> {
  const url = listFileUrl(slug, `imports?name=${encodeURIComponent(file.name)}`);
  return (await postFile<{ id: string }>(url, file, 'text/csv')).id;
}

export default function ImportsPage(): ReactNode {
  const project = useProject();
  const navigate = useNavigate();
  const earlier = useProjectQuery(ImportsQuery).data?.subscriberImports ?? [];
  const form = useApiForm<{ file: File | null; pasted: string }>({
    initialValues: { file: null, pasted: '' },
    submit: async ({ file, pasted }) => {
      if (!file && !pasted.trim()) throw new Refusal([{ message: 'Choose a file, or paste a list.' }]);
      const id = await upload(project.slug, file ?? new File([pasted], 'Pasted list'));
      await navigate(project.path(`imports/${id}`));
    },
  });

  return (
    <Page
      title="Import subscribers"
      parent={{ path: 'subscribers', label: 'Subscribers' }}
      description="You see what would happen before anyone is added. An import sends nothing, and never revives someone who left."
    >
      <Stack gap="lg" maw={760}>
        <Panel title="Your list">
          <Form form={form} submitLabel="Check" guarded={false}>
            <FileInput
              label="File"
              description="CSV from a spreadsheet, Statuspage, listmonk or Belfry, or the JSON of Statuspage’s API."
              placeholder="Choose a file"
              clearable
              clearButtonProps={{ 'aria-label': 'Clear the file' }}
              {...form.getInputProps('file')}
            />
            {!form.values.file && (
              <Textarea
                label="Or paste it"
                placeholder={'reader@example.com\nAnother Reader <another@example.com>'}
                rows={6}
                {...form.getInputProps('pasted')}
              />
            )}
          </Form>
        </Panel>
        {earlier.length > 0 && (
          <DataTable
            label="Imports of the last 7 days"
            rows={earlier}
            columns={{
              File: ({ id, fileName }) => <PageLink to={`imports/${id}`}>{fileName}</PageLink>,
              State: ({ state }) => <Badge {...importStates[state]} />,
              Uploaded: ({ createdAt }) => <Time at={createdAt} />,
            }}
            empty={null}
          />
        )}
      </Stack>
    </Page>
  );
}
