import { Checkbox, NativeSelect, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { IncidentDetailsFragment, IncidentUpdateInput } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { MarkdownInput } from '../../ui/Markdown.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { incidentStatuses, optionsOf, severities } from '../../ui/vocabulary.ts';
import { AffectedInput } from './AffectedInput.tsx';
import { newIdempotencyKey } from './idempotency.ts';

const IncidentUpdate = graphql(`
  mutation IncidentUpdate($input: IncidentUpdateInput!) {
    incidentUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const blank: Omit<IncidentUpdateInput, 'incident'> = { body: '', components: [], internal: false };

/** It holds and sends only what its author changed, so it never undoes what a colleague posted meanwhile. */
export function UpdateForm({ incident }: { incident: IncidentDetailsFragment }): ReactNode {
  const { notation } = useProject();
  const [idempotencyKey, setIdempotencyKey] = useState(newIdempotencyKey);
  const form = useApiForm({
    initialValues: blank,
    submit: ({ body, internal, ...changes }) =>
      mutate(IncidentUpdate, {
        incident: incident.id,
        body,
        idempotencyKey,
        ...(internal ? { internal } : changes),
      }),
  });
  const {
    title = incident.title,
    status = incident.status,
    severity = incident.severity,
    internal,
  } = form.values;
  const current = incident.components.map(({ component, status }) => ({ component: component.key, status }));

  function submitLabel(): string {
    if (internal) return 'Add note';
    if ((status === 'RESOLVED') === (incident.status === 'RESOLVED')) return 'Post update';
    return status === 'RESOLVED' ? 'Resolve incident' : 'Reopen incident';
  }

  function startAfresh(): void {
    form.setInitialValues(blank);
    form.reset();
    setIdempotencyKey(newIdempotencyKey());
  }

  return (
    <Form form={form} submitLabel={submitLabel()} onDone={startAfresh}>
      <MarkdownInput label="Message" minRows={3} {...form.getInputProps('body')} />
      {!internal && (
        <>
          <SimpleGrid cols={2}>
            <NativeSelect
              label="Status"
              data={optionsOf(incidentStatuses)}
              {...form.getInputProps('status')}
              value={status!}
            />
            <NativeSelect
              label="Severity"
              data={optionsOf(severities(notation))}
              {...form.getInputProps('severity')}
              value={severity!}
            />
          </SimpleGrid>
          <details open={Boolean(form.errors.title ?? form.errors.components) || undefined}>
            <summary>Change the title or components</summary>
            <Stack mt="sm">
              <TextInput label="Title" {...form.getInputProps('title')} value={title!} />
              {status !== 'RESOLVED' && (
                <AffectedInput current={current} {...form.getInputProps('components')} />
              )}
            </Stack>
          </details>
        </>
      )}
      {!incident.internal && (
        <Checkbox
          label="Internal note, for the team only"
          {...form.getInputProps('internal', { type: 'checkbox' })}
        />
      )}
    </Form>
  );
}
