import { Button, NativeSelect, Text } from '@mantine/core';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import type { MonitorDetailsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { ActionButton } from '../../ui/action.tsx';
import { FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Time } from '../../ui/Time.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { counted } from '../../ui/vocabulary.ts';
import { MonitorOverrideClear, MonitorOverrideSet } from './operations.ts';

interface Props {
  monitor: MonitorDetailsFragment;
}

export function OverrideDialog({ monitor }: Props): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm({
    initialValues: { days: '7' },
    submit: ({ days }) =>
      mutate(MonitorOverrideSet, {
        project,
        monitor: monitor.key,
        until: DateTime.utc()
          .plus({ days: Number(days) })
          .toISO(),
      }),
  });
  const choices = [1, 7, 14, 30].map((days) => ({ value: String(days), label: counted(days, 'day') }));
  return (
    <FormDialog title={`Move ${monitor.name} to the digest tier`} form={form} submitLabel="Move">
      <Text size="sm">
        Its next incidents keep their severity, and skip the routes that take only the interrupt tier.
      </Text>
      <NativeSelect label="For" data={choices} data-autofocus {...form.getInputProps('days')} />
    </FormDialog>
  );
}

/** An override that is in force, or recommended. */
export function OverrideNotice({ monitor }: Props): ReactNode {
  const { slug: project, can } = useProject();
  const { key, name, digestUntil, overrideRecommendation } = monitor;
  if (digestUntil) {
    const end = (
      <ActionButton
        size="xs"
        variant="default"
        run={() => mutate(MonitorOverrideClear, { project, monitor: key })}
      >
        End override
      </ActionButton>
    );
    return (
      <Notice tone="note" title={`${name} is in the digest tier`} action={can('RESPONDER') && end}>
        until <Time at={digestUntil} exact />.
      </Notice>
    );
  }
  if (!overrideRecommendation) return null;
  const move = (
    <Button size="xs" variant="default" onClick={() => openDialog(<OverrideDialog monitor={monitor} />)}>
      Move to the digest tier
    </Button>
  );
  return (
    <Notice tone="caution" title={`${name} is noisy.`} action={can('RESPONDER') && move}>
      {overrideRecommendation}
    </Notice>
  );
}
