import { Checkbox, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { MarkdownInput } from '../../ui/Markdown.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { AudiencePreview, withWords } from '../insight/AudiencePreview.tsx';
import type { IncidentProps } from './incident.ts';
import { TeamFields, teamValues } from './TeamFields.tsx';

const Publish = graphql(`
  mutation IncidentPublish($input: IncidentPublishInput!) {
    incidentPublish(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const Edit = graphql(`
  mutation IncidentEdit($input: IncidentEditInput!) {
    incidentEdit(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const EditUpdate = graphql(`
  mutation IncidentEditUpdate($input: IncidentUpdateEditInput!) {
    incidentEditUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const PublishPostmortem = graphql(`
  mutation IncidentPublishPostmortem($input: IncidentPostmortemInput!) {
    incidentPublishPostmortem(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

/** Its fields start empty, so that no internal name is published by habit. */
export function PublishDialog({ incident }: IncidentProps): ReactNode {
  const form = useApiForm({
    initialValues: { title: '', body: '' },
    submit: (values) => mutate(Publish, { incident: incident.id, ...values }),
  });
  return (
    <FormDialog title="Publish this incident" form={form} submitLabel="Publish">
      <Text size="sm">
        It goes on the status page with its components, and this cannot be undone. Its present title and
        earlier updates stay internal, and nobody is paged again.
      </Text>
      <TextInput label="Public title" data-autofocus {...form.getInputProps('title')} />
      <MarkdownInput label="Public message" {...form.getInputProps('body')} />
      <AudiencePreview of={{ incidentPublish: withWords({ incident: incident.id, ...form.values }) }} />
    </FormDialog>
  );
}

export function EditDialog({ incident }: IncidentProps): ReactNode {
  const form = useApiForm({
    initialValues: { title: incident.title, ...teamValues(incident) },
    submit: (_, { changes }) => mutate(Edit, { incident: incident.id, ...changes }),
  });
  return (
    <FormDialog title="Edit details" form={form} submitLabel="Save">
      <TextInput
        label="Title"
        description="Nobody is told of these changes. All but the title are for the team only."
        data-autofocus
        {...form.getInputProps('title')}
      />
      <TeamFields propsOf={form.getInputProps} />
    </FormDialog>
  );
}

export function CorrectionDialog({ id, body }: { id: string; body: string }): ReactNode {
  const form = useApiForm({
    initialValues: { body },
    submit: (values) => mutate(EditUpdate, { update: id, ...values }),
  });
  return (
    <FormDialog title="Correct this update" form={form} submitLabel="Save">
      <MarkdownInput
        label="Text"
        description="Nobody is told. Messages that have been sent stay as they were."
        data-autofocus
        {...form.getInputProps('body')}
      />
    </FormDialog>
  );
}

export function PostmortemDialog({ incident: { id, postmortem, announcement } }: IncidentProps): ReactNode {
  const form = useApiForm({
    initialValues: { body: postmortem ?? '', notify: !postmortem && Boolean(announcement) },
    submit: (values, { idempotencyKey }) =>
      mutate(PublishPostmortem, { incident: id, ...values, idempotencyKey }),
  });
  return (
    <FormDialog title="Postmortem" form={form} submitLabel="Publish postmortem">
      <MarkdownInput
        label="What happened, and what changes"
        minRows={8}
        data-autofocus
        {...form.getInputProps('body')}
      />
      <Checkbox
        label="Notify subscribers and the team"
        description={
          announcement
            ? 'It goes on the status page either way.'
            : 'Subscribers have not heard of this incident.'
        }
        {...form.getInputProps('notify', { type: 'checkbox' })}
      />
      <AudiencePreview of={{ incidentPublishPostmortem: withWords({ incident: id, ...form.values }) }} />
    </FormDialog>
  );
}
