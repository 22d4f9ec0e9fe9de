import { Button, type ButtonProps, Checkbox, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProject } from '../../shell/session.ts';
import { FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Time } from '../../ui/Time.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { AudiencePreview } from '../insight/AudiencePreview.tsx';
import type { Subject } from './subjects.ts';

interface Props {
  subject: Subject;
}

interface PutBackProps extends Props {
  /** It is not over, so it is announced again by default. */
  isOngoing?: boolean;
}

export const retractedBadge = { label: 'Retracted', tone: 'quiet' } as const;

export function RetractButton({ subject, ...button }: Props & ButtonProps): ReactNode {
  return (
    useProject().can('RESPONDER') && (
      <Button variant="default" {...button} onClick={() => openDialog(<RetractDialog subject={subject} />)}>
        Retract {subject.noun}
      </Button>
    )
  );
}

export function PutBackButton({ subject, isOngoing, ...button }: PutBackProps & ButtonProps): ReactNode {
  return (
    useProject().can('ADMIN') && (
      <Button
        size="xs"
        {...button}
        onClick={() => openDialog(<PutBackDialog subject={subject} isOngoing={isOngoing} />)}
      >
        Put back
      </Button>
    )
  );
}

export function RetractedNotice({ subject, isOngoing, at }: PutBackProps & { at: string }): ReactNode {
  return (
    <Notice tone="caution" action={<PutBackButton subject={subject} isOngoing={isOngoing} />}>
      This {subject.noun} was retracted <Time at={at} />. Only the team sees it, and it counts for no status
      or uptime.
    </Notice>
  );
}

function RetractDialog({ subject: { noun, retract } }: Props): ReactNode {
  const form = useApiForm({
    initialValues: { body: '', notify: true },
    submit: (values) => retract.run(values),
  });
  return (
    <FormDialog title={`Retract this ${noun}?`} form={form} submitLabel="Retract" danger>
      <Text size="sm">{retract.consequence}</Text>
      <Checkbox
        label="Tell those who were sent it"
        description="They get a short retraction, without the retracted text. Nobody else does."
        {...form.getInputProps('notify', { type: 'checkbox' })}
      />
      {form.values.notify && (
        <Textarea label="Reason" placeholder="Optional" {...form.getInputProps('body')} />
      )}
      <AudiencePreview of={retract.preview(form.values)} />
    </FormDialog>
  );
}

function PutBackDialog({ subject: { noun, restore }, isOngoing = false }: PutBackProps): ReactNode {
  // Left to the server, what was never announced stays so.
  const choicesOf = ({ notify }: { notify: boolean }): { notify?: boolean } =>
    isOngoing && notify ? {} : { notify };
  const form = useApiForm({
    initialValues: { notify: isOngoing },
    submit: (values) => restore.run(choicesOf(values)),
  });
  return (
    <FormDialog title={`Put this ${noun} back?`} form={form} submitLabel="Put back">
      <Text size="sm">{restore.consequence}</Text>
      <Checkbox
        label="Announce it again"
        description="Otherwise, whoever got the retraction hears nothing until the next message."
        {...form.getInputProps('notify', { type: 'checkbox' })}
      />
      <AudiencePreview of={restore.preview(choicesOf(form.values))} />
    </FormDialog>
  );
}
