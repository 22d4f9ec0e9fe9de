import { Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useRef } from 'react';
import { mutate, Refusal } from '../../api/mutate.ts';
import { useProject } from '../../shell/session.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { CustomEventPublish, CustomEventTypeDeclare } from './operations.ts';

export function TypeDialog({ declared }: { declared?: { type: string; description: string } }): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm({
    initialValues: declared ?? { type: '', description: '' },
    submit: (values) => mutate(CustomEventTypeDeclare, { project, ...values, onlyIfNew: !declared }),
  });
  return (
    <FormDialog title={declared ? `Edit ${declared.type}` : 'Declare type'} form={form} submitLabel="Save">
      {!declared && (
        <TextInput
          label="Name"
          placeholder="certificate_issued"
          data-autofocus
          {...form.getInputProps('type')}
        />
      )}
      <TextInput
        label="Description"
        description="Optional. When it happens."
        {...form.getInputProps('description')}
      />
    </FormDialog>
  );
}

export function PublishDialog({
  type,
  onPublished,
}: {
  type: string;
  onPublished: (eventId: string) => void;
}): ReactNode {
  const { slug: project } = useProject();
  const tried = useRef<string[]>([]);
  const form = useApiForm({
    initialValues: { data: '{}' },
    submit: async ({ data }, { idempotencyKey }) => {
      // The API answers a known key with the first event whatever the data, so other data needs another key.
      if (!tried.current.includes(data)) tried.current.push(data);
      const { event } = await mutate(CustomEventPublish, {
        project,
        type,
        data: parsed(data),
        idempotencyKey: `${idempotencyKey}-${tried.current.indexOf(data)}`,
      });
      onPublished(event!.id);
    },
  });
  return (
    <FormDialog title={`Publish ${type}`} form={form} submitLabel="Publish">
      <Textarea
        label="Data"
        description="A JSON object. The event is real, and goes wherever your routes send it."
        rows={6}
        data-autofocus
        {...form.getInputProps('data')}
      />
    </FormDialog>
  );
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Refusal([{ field: ['data'], message: 'This is not JSON.' }]);
  }
}
