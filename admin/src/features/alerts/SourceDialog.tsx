import { NativeSelect, TagsInput, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import type { AlertSourceKind, SourceDetailsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { SecretDialog } from '../../ui/SecretDialog.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { optionsOf, severities } from '../../ui/vocabulary.ts';
import { AlarmFields, NumberField, numberOf } from './alarm.tsx';
import { AlertSourceCreate, AlertSourceUpdate } from './operations.ts';

export const tools: Record<AlertSourceKind, { label: string; setUp: string }> = {
  ALERTMANAGER: {
    label: 'Alertmanager',
    setUp: 'Give it as the url of a receiver’s webhook_configs, and leave send_resolved on.',
  },
  GRAFANA: { label: 'Grafana', setUp: 'Give it as the URL of a contact point of the type Webhook.' },
  UPTIME_KUMA: {
    label: 'Uptime Kuma',
    setUp: 'Give it as the Post URL of a notification of the type Webhook.',
  },
};

export function showUrl(kind: AlertSourceKind, url: string): void {
  openDialog(
    <SecretDialog title={`The URL for ${tools[kind].label}`} secret={url}>
      {tools[kind].setUp}
    </SecretDialog>,
  );
}

export function AddSourceDialog(): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm<{ kind: AlertSourceKind; name: string }>({
    initialValues: { kind: 'ALERTMANAGER', name: '' },
    submit: async ({ kind, name }, { idempotencyKey }) => {
      const { url } = await mutate(AlertSourceCreate, {
        project,
        kind,
        name: name || tools[kind].label,
        idempotencyKey,
      });
      showUrl(kind, url!);
    },
  });
  const choices = optionsOf(tools);
  return (
    <FormDialog title="Add source" form={form} submitLabel="Add">
      <NativeSelect label="Tool" data={choices} data-autofocus {...form.getInputProps('kind')} />
      <TextInput label="Name" placeholder={tools[form.values.kind].label} {...form.getInputProps('name')} />
    </FormDialog>
  );
}

export function EditSourceDialog({ source }: { source: SourceDetailsFragment }): ReactNode {
  const { notation } = useProject();
  const { id, name, publish, defaultSeverity, severityLabels, componentLabels, environmentLabels } = source;
  const form = useApiForm({
    initialValues: {
      name,
      publish,
      defaultSeverity,
      severityLabels,
      componentLabels,
      environmentLabels,
      cooldownMinutes: String(source.cooldownMinutes),
      staleMinutes: String(source.staleMinutes),
    },
    submit: (_, { changes: { cooldownMinutes, staleMinutes, ...changes } }) =>
      mutate(AlertSourceUpdate, {
        ...changes,
        alertSource: id,
        cooldownMinutes: cooldownMinutes === undefined ? undefined : numberOf(cooldownMinutes),
        staleMinutes: staleMinutes === undefined ? undefined : numberOf(staleMinutes),
      }),
  });
  return (
    <FormDialog title={`Edit ${name}`} form={form} submitLabel="Save">
      <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />
      <TagsInput
        label="Labels for the severity"
        description="The first with a known value counts, such as critical, warning or P2."
        {...form.getInputProps('severityLabels')}
      />
      <NativeSelect
        label="Severity without such a label"
        data={optionsOf(severities(notation))}
        {...form.getInputProps('defaultSeverity')}
      />
      <TagsInput
        label="Labels for the component"
        description="The first whose value is a component’s key or name counts."
        {...form.getInputProps('componentLabels')}
      />
      <TagsInput label="Labels for the environment" {...form.getInputProps('environmentLabels')} />
      <NumberField
        label="Stale after minutes"
        description="Make it longer than the tool’s repeat interval. 0 is never."
        {...form.getInputProps('staleMinutes')}
      />
      <AlarmFields form={form} />
    </FormDialog>
  );
}
