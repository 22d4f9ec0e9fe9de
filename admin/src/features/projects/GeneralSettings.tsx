import { NativeSelect, Select, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { GeneralSettingsFragment } from '../../generated/graphql.ts';
import { Form } from '../../ui/Form.tsx';
import { Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { timeZonesWith } from '../../ui/vocabulary.ts';
import { Declared } from './Declared.tsx';
import { ProjectUpdate } from './operations.ts';

const SettingsQuery = graphql(`
  query ProjectSettings($slug: String!) {
    project(slug: $slug) {
      ...GeneralSettings
    }
  }
  fragment GeneralSettings on Project {
    slug
    name
    statusPageUrl
    language
    timeZone
    notation
    declared
  }
`);

const notations = [
  { value: 'WORDS', label: 'Critical, Major, Minor, Info' },
  { value: 'SEV', label: 'SEV-1 to SEV-4' },
  { value: 'P', label: 'P1 to P4' },
];

export default function GeneralSettings(): ReactNode {
  const result = useProjectQuery(SettingsQuery);
  return (
    <Panel title="General">
      <Loaded result={result}>
        {(project) => (
          <Declared declared={project.declared}>
            <GeneralForm project={project} />
          </Declared>
        )}
      </Loaded>
    </Panel>
  );
}

function GeneralForm({ project }: { project: GeneralSettingsFragment }): ReactNode {
  const { slug, name, statusPageUrl, language, timeZone, notation } = project;
  const form = useApiForm({
    initialValues: { name, statusPageUrl: statusPageUrl ?? '', language, timeZone, notation },
    submit: (values) => mutate(ProjectUpdate, { project: slug, ...values }),
    stored: true,
    done: 'Settings saved.',
  });
  const timeZones = timeZonesWith(timeZone);
  return (
    <Form form={form} submitLabel="Save">
      <TextInput
        label="Name"
        description={`In URLs and the API it is "${slug}".`}
        {...form.getInputProps('name')}
      />
      <TextInput
        label="Status page"
        type="url"
        placeholder="https://status.example.com"
        description="Where links in messages point. Leave it empty for the page that Belfry hosts."
        {...form.getInputProps('statusPageUrl')}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <Select
          label="Time zone"
          description="For readers who chose none."
          data={timeZones}
          searchable
          allowDeselect={false}
          {...form.getInputProps('timeZone')}
        />
        <TextInput
          label="Language"
          description="A tag such as en or de."
          {...form.getInputProps('language')}
        />
      </SimpleGrid>
      <NativeSelect
        label="Severities"
        description="How they are written here and in messages."
        data={notations}
        {...form.getInputProps('notation')}
      />
    </Form>
  );
}
