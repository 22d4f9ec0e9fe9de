import { Checkbox, NativeSelect, PasswordInput, SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { StatuspageRunFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { Page, Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { ImportReport } from './ImportReport.tsx';

const ImportQuery = graphql(`
  query StatuspageImport($slug: String!) {
    project(slug: $slug) {
      statuspageImport {
        ...StatuspageRun
      }
    }
  }
`);

const Start = graphql(`
  mutation StatuspageImportStart($input: StatuspageImportStartInput!) {
    statuspageImportStart(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const sources = [
  { value: 'account', label: 'Your account: everything' },
  { value: 'public', label: 'A public page: components and the newest history' },
];

export default function StatuspagePage(): ReactNode {
  const result = useProjectQuery(ImportQuery, {}, { poll: true });
  return (
    <Page
      title="Import from Statuspage"
      description="Nobody is told anything. Run it as often as you like: it brings what is new, and keeps what you have changed here."
    >
      <Loaded result={result}>
        {({ statuspageImport: latest }) => (
          <Stack gap="lg" maw={760}>
            <Panel title="What to import">
              <SourceForm latest={latest} />
            </Panel>
            {latest && <ImportReport run={latest} />}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}

function SourceForm({ latest }: { latest: StatuspageRunFragment | null | undefined }): ReactNode {
  const { slug: project } = useProject();
  const wasPublic = latest?.pageId === null;
  const form = useApiForm({
    initialValues: {
      source: wasPublic ? 'public' : 'account',
      page: latest?.pageId ?? '',
      apiKey: '',
      apiUrl: (!wasPublic && latest?.url) || '',
      url: wasPublic ? latest.url : '',
      publish: false,
      takeOver: false,
      dryRun: true,
    },
    submit: ({ source, page, apiKey, apiUrl, url, publish, takeOver, dryRun }) =>
      mutate(Start, {
        project,
        takeOver,
        dryRun,
        ...(source === 'public' ? { url } : { page, apiKey, apiUrl: apiUrl || null, publish }),
      }),
  });

  return (
    <Form form={form} submitLabel={form.values.dryRun ? 'Start the dry run' : 'Import'} guarded={false}>
      <NativeSelect label="Read from" data={sources} {...form.getInputProps('source')} />
      {form.values.source === 'public' ? (
        <TextInput
          label="The page's URL"
          placeholder="https://status.example.com"
          {...form.getInputProps('url')}
        />
      ) : (
        <>
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <TextInput
              label="Page ID"
              description="Statuspage shows it under API info."
              {...form.getInputProps('page')}
            />
            <PasswordInput
              label="API key"
              description="Belfry forgets it when the import ends."
              autoComplete="new-password"
              {...form.getInputProps('apiKey')}
            />
          </SimpleGrid>
          <TextInput
            label="API URL"
            placeholder="https://api.statuspage.io/v1"
            {...form.getInputProps('apiUrl')}
          />
          <Checkbox
            label="Publish it here even if only some people may see it on Statuspage"
            {...form.getInputProps('publish', { type: 'checkbox' })}
          />
        </>
      )}
      <Checkbox
        label="Take over: we are switching, so Belfry sends the notices of coming maintenance"
        {...form.getInputProps('takeOver', { type: 'checkbox' })}
      />
      <Checkbox
        label="Dry run: only report what it would do"
        {...form.getInputProps('dryRun', { type: 'checkbox' })}
      />
    </Form>
  );
}
