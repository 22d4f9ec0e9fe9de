import { Checkbox, NativeSelect, Paper, SimpleGrid, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { IncidentOpenInput } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { MarkdownInput } from '../../ui/Markdown.tsx';
import { Page } from '../../ui/Page.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { incidentStatuses, optionsOf, severities } from '../../ui/vocabulary.ts';
import { AffectedInput } from './AffectedInput.tsx';
import { newIdempotencyKey } from './idempotency.ts';

const IncidentOpen = graphql(`
  mutation IncidentOpen($input: IncidentOpenInput!) {
    incidentOpen(input: $input) {
      incident {
        id
      }
      userErrors {
        ...Mistake
      }
    }
  }
`);

const statuses = optionsOf(incidentStatuses).filter(({ value }) => value !== 'RESOLVED');

export default function ComposerPage(): ReactNode {
  const { slug, notation, path } = useProject();
  const navigate = useNavigate();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const form = useApiForm<Omit<IncidentOpenInput, 'project'>>({
    initialValues: {
      title: '',
      body: '',
      severity: 'MAJOR',
      status: 'INVESTIGATING',
      components: [],
      internal: false,
    },
    submit: async (values) => {
      const { incident } = await mutate(IncidentOpen, { ...values, project: slug, idempotencyKey });
      await navigate(path(`incidents/${incident!.id}`), { replace: true });
    },
  });
  return (
    <Page title="New incident" parent={{ path: 'incidents', label: 'Incidents' }}>
      <Paper p={{ base: 'md', sm: 'lg' }} maw={760}>
        <Form form={form} submitLabel={form.values.internal ? 'Tell the team' : 'Publish incident'}>
          <TextInput
            label="Title"
            placeholder="What is wrong, as your users notice it"
            autoFocus
            {...form.getInputProps('title')}
          />
          <SimpleGrid cols={2}>
            <NativeSelect
              label="Severity"
              data={optionsOf(severities(notation))}
              {...form.getInputProps('severity')}
            />
            <NativeSelect label="Status" data={statuses} {...form.getInputProps('status')} />
          </SimpleGrid>
          <AffectedInput {...form.getInputProps('components')} />
          <MarkdownInput
            label="Message"
            placeholder="What you know, what you are doing, and when you will say more"
            {...form.getInputProps('body')}
          />
          <Checkbox
            label="Internal"
            description="Only the team is told, and no public status changes."
            {...form.getInputProps('internal', { type: 'checkbox' })}
          />
        </Form>
      </Paper>
    </Page>
  );
}
