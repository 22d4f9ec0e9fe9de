import { Button, Checkbox, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import type {
  AudiencePreviewInput,
  MaintenanceDetailsFragment,
  MaintenanceStepInput,
} from '../../generated/graphql.ts';
import { FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { MarkdownInput } from '../../ui/Markdown.tsx';
import { PageButton } from '../../ui/PageLink.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { AudiencePreview, withWords } from '../insight/AudiencePreview.tsx';
import { MaintenanceCancel, MaintenanceComplete, MaintenanceStart, MaintenanceUpdate } from './operations.ts';

interface Props {
  maintenance: MaintenanceDetailsFragment;
}

interface Step {
  label: string;
  consequence: string;
  mutation: keyof AudiencePreviewInput;
  run: (input: MaintenanceStepInput) => Promise<unknown>;
  danger?: boolean;
  dismissLabel?: string;
}

const start: Step = {
  label: 'Start now',
  consequence: 'Its components go under maintenance at once. Its end stays as planned.',
  mutation: 'maintenanceStart',
  run: (input) => mutate(MaintenanceStart, input),
};
const complete: Step = {
  label: 'Complete now',
  consequence: 'Its components leave maintenance, and held alerts fire if they still fail.',
  mutation: 'maintenanceComplete',
  run: (input) => mutate(MaintenanceComplete, input),
};
const cancel: Step = {
  label: 'Cancel maintenance',
  consequence: 'Whoever heard of it is told that it is off. This cannot be undone.',
  mutation: 'maintenanceCancel',
  run: (input) => mutate(MaintenanceCancel, input),
  danger: true,
  dismissLabel: 'Go back',
};

export function Actions({ maintenance }: Props): ReactNode {
  const { id, status } = maintenance;
  if (status === 'COMPLETED' || status === 'CANCELLED') return null;
  return (
    <>
      <Button onClick={() => openDialog(<UpdateDialog maintenance={maintenance} />)}>Post an update</Button>
      <PageButton to={`maintenance/${id}/edit`} variant="default">
        Edit or reschedule
      </PageButton>
      {[status === 'SCHEDULED' ? start : complete, cancel].map((step) => (
        <Button
          key={step.label}
          variant="default"
          onClick={() => openDialog(<StepDialog id={id} step={step} />)}
        >
          {step.label}
        </Button>
      ))}
    </>
  );
}

function StepDialog({
  id,
  step: { label, consequence, mutation, run, danger, dismissLabel },
}: {
  id: string;
  step: Step;
}): ReactNode {
  const form = useApiForm({
    initialValues: { body: '' },
    submit: ({ body }) => run({ maintenance: id, body }),
  });
  return (
    <FormDialog
      title={`${label}?`}
      form={form}
      submitLabel={label}
      dismissLabel={dismissLabel}
      danger={danger}
    >
      <Text size="sm">{consequence}</Text>
      <MarkdownInput label="Message" placeholder="Optional" {...form.getInputProps('body')} />
      <AudiencePreview of={{ [mutation]: { maintenance: id, ...form.values } }} />
    </FormDialog>
  );
}

function UpdateDialog({ maintenance: { id, told } }: Props): ReactNode {
  const form = useApiForm({
    initialValues: { body: '', notify: told },
    submit: (values, { idempotencyKey }) =>
      mutate(MaintenanceUpdate, { maintenance: id, ...values, idempotencyKey }),
  });
  return (
    <FormDialog title="Post an update" form={form} submitLabel="Post update">
      <MarkdownInput label="Message" data-autofocus {...form.getInputProps('body')} />
      <Checkbox
        label="Notify"
        description="Otherwise it is only on the status page."
        {...form.getInputProps('notify', { type: 'checkbox' })}
      />
      <AudiencePreview of={{ maintenanceUpdate: withWords({ maintenance: id, ...form.values }) }} />
    </FormDialog>
  );
}
