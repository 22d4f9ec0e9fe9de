import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { MaintenanceDetailsFragment } from '../../generated/graphql.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { MarkdownInput } from '../../ui/Markdown.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { CorrectionChoice } from '../revisions/CorrectionChoice.tsx';

const Edit = graphql(`
  mutation MaintenanceEdit($input: MaintenanceEditInput!) {
    maintenanceEdit(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const EditUpdate = graphql(`
  mutation MaintenanceEditUpdate($input: MaintenanceEditUpdateInput!) {
    maintenanceEditUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function WordingDialog({
  maintenance: { id, title, impact },
}: {
  maintenance: MaintenanceDetailsFragment;
}): ReactNode {
  const form = useApiForm({
    initialValues: { title, impact: impact ?? '', sendCorrection: false },
    submit: (_, { changes }) => mutate(Edit, { maintenance: id, ...changes }),
  });
  return (
    <FormDialog title="Correct this maintenance" form={form} submitLabel="Save">
      <TextInput label="Title" data-autofocus {...form.getInputProps('title')} />
      <MarkdownInput label="Expected impact" {...form.getInputProps('impact')} />
      <CorrectionChoice
        preview={{ maintenanceEdit: { maintenance: id, ...form.values } }}
        {...form.getInputProps('sendCorrection', { type: 'checkbox' })}
      />
    </FormDialog>
  );
}

export function EntryDialog({ id, body }: { id: string; body: string }): ReactNode {
  const form = useApiForm({
    initialValues: { body, sendCorrection: false },
    submit: (values) => mutate(EditUpdate, { maintenanceUpdate: id, ...values }),
  });
  return (
    <FormDialog title="Correct this update" form={form} submitLabel="Save">
      <MarkdownInput label="Text" data-autofocus {...form.getInputProps('body')} />
      <CorrectionChoice
        preview={{ maintenanceEditUpdate: { maintenanceUpdate: id, ...form.values } }}
        {...form.getInputProps('sendCorrection', { type: 'checkbox' })}
      />
    </FormDialog>
  );
}
