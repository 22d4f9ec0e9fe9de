import { Button, Checkbox, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { IncidentUpdateInput } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { MarkdownInput } from '../../ui/Markdown.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { SubmitNoteScope } from '../../ui/SubmitNote.tsx';
import { type ApiForm, useApiForm } from '../../ui/useApiForm.ts';
import { incidentStatuses, optionsOf, severities } from '../../ui/vocabulary.ts';
import { OnlyForInput } from '../customers/OnlyFor.tsx';
import { AudiencePreview, withWords } from '../insight/AudiencePreview.tsx';
import { DraftButton } from '../model/DraftButton.tsx';
import { AffectedInput } from './AffectedInput.tsx';
import { Fold } from './Fold.tsx';
import type { IncidentProps } from './incident.ts';
import { NextUpdateInput } from './NextUpdate.tsx';
import { instantOf, inThisZone, TimeInput } from './times.tsx';

const IncidentUpdate = graphql(`
  mutation IncidentUpdate($input: IncidentUpdateInput!) {
    incidentUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

type Values = Omit<IncidentUpdateInput, 'incident'>;

const blank: Values = {
  body: '',
  components: [],
  notAffected: [],
  resolvedAt: '',
  nextUpdateBy: null,
  internal: false,
};

function updateOf(incident: string, { body, internal, ...changes }: Values): IncidentUpdateInput {
  if (internal) return { incident, body, internal };
  const { status, resolvedAt, components, notAffected, nextUpdateBy } = changes;
  return {
    incident,
    body,
    ...changes,
    resolvedAt: status === 'RESOLVED' ? instantOf(resolvedAt ?? '') : null,
    nextUpdateBy: status === 'RESOLVED' ? null : nextUpdateBy,
    notAffected: notAffected?.filter((key) => !components?.some(({ component }) => component === key)),
  };
}

/** It holds and sends only what its author changed, so it never undoes what a colleague posted meanwhile. */
export function UpdateForm({ incident }: IncidentProps): ReactNode {
  const { notation } = useProject();
  const form = useApiForm({
    initialValues: blank,
    clears: true,
    submit: (values, { idempotencyKey }) =>
      mutate(IncidentUpdate, { ...updateOf(incident.id, values), idempotencyKey }),
  });
  const {
    title = incident.title,
    status = incident.status,
    severity = incident.severity,
    internal,
  } = form.values;

  function submitLabel(): string {
    if (internal) return 'Add note';
    if ((status === 'RESOLVED') === (incident.status === 'RESOLVED')) return 'Post update';
    return status === 'RESOLVED' ? 'Resolve incident' : 'Reopen incident';
  }

  return (
    <SubmitNoteScope>
      <Form form={form} submitLabel={submitLabel()}>
        <MarkdownInput label="Message" minRows={3} {...form.getInputProps('body')} />
        {!internal && !incident.internal && (
          <DraftButton form={form} incident={incident.id} kind="UPDATE" status={status} />
        )}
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
            {status === 'RESOLVED' && !incident.resolvedAt && (
              <TimeInput
                label="Resolved at"
                description={`${inThisZone} Empty means now.`}
                {...form.getInputProps('resolvedAt')}
              />
            )}
            {status !== 'RESOLVED' && !incident.internal && (
              <NextUpdateInput {...form.getInputProps('nextUpdateBy')} />
            )}
            <Fold summary="Change the title or components">
              <TextInput label="Title" {...form.getInputProps('title')} value={title!} />
              {status !== 'RESOLVED' && <ComponentChanges incident={incident} form={form} />}
              <OnlyForInput
                {...form.getInputProps('onlyFor')}
                value={form.values.onlyFor ?? incident.onlyFor}
              />
            </Fold>
            {!incident.internal && !incident.heldUntil && <NotifyTick incident={incident} form={form} />}
          </>
        )}
        {!incident.internal && (
          <Checkbox
            label="Internal note, for the team only"
            {...form.getInputProps('internal', { type: 'checkbox' })}
          />
        )}
      </Form>
      {form.isDirty() && (
        <AudiencePreview of={{ incidentUpdate: withWords(updateOf(incident.id, form.values)) }} />
      )}
    </SubmitNoteScope>
  );
}

function ComponentChanges({ incident, form }: IncidentProps & { form: ApiForm<Values> }): ReactNode {
  const changed = form.values.components ?? [];
  const notAffected = form.values.notAffected ?? [];
  const isOff = (key: string): boolean =>
    notAffected.includes(key) && !changed.some(({ component }) => component === key);
  const takenOff = incident.components.filter(({ component }) => isOff(component.key));
  const current = incident.components
    .filter(({ component }) => !isOff(component.key))
    .map(({ component, status }) => ({ component: component.key, status }));

  function takeOff(key: string): void {
    form.setValues({
      notAffected: [...notAffected, key],
      components: changed.filter(({ component }) => component !== key),
    });
  }

  return (
    <>
      <AffectedInput current={current} onTakeOff={takeOff} {...form.getInputProps('components')} />
      {takenOff.map(({ component: { key, name } }) => (
        <Notice
          key={key}
          tone="note"
          title={`${name} was never affected.`}
          action={
            <Button
              variant="default"
              size="xs"
              onClick={() =>
                form.setFieldValue(
                  'notAffected',
                  notAffected.filter((other) => other !== key),
                )
              }
            >
              Keep {name}
            </Button>
          }
        >
          It leaves this incident and gets its uptime back. If it has only recovered, keep it and choose
          “Recovered”.
        </Notice>
      ))}
    </>
  );
}

/** Left alone, it shows what the API does with an update that says nothing of `notify`. */
function NotifyTick({ incident, form }: IncidentProps & { form: ApiForm<Values> }): ReactNode {
  const { status = incident.status, severity = incident.severity, notify } = form.values;
  const { components, notAffected, onlyFor } = form.values;
  const hasHeard = incident.toldElsewhere || Boolean(incident.announcement);
  const changes =
    status !== incident.status ||
    severity !== incident.severity ||
    (onlyFor && onlyFor.toSorted().join() !== incident.onlyFor.toSorted().join()) ||
    Boolean(components?.length) ||
    Boolean(notAffected?.length);
  const resolves = status === 'RESOLVED' && !incident.resolvedAt;
  const reopens = status !== 'RESOLVED' && Boolean(incident.resolvedAt);

  // Where the rules leave the author no choice, the tick shows their answer.
  let fixed: boolean | undefined;
  if (incident.silent) fixed = resolves ? false : undefined;
  else if (hasHeard ? changes : reopens) fixed = true;

  return (
    <Checkbox
      label="Notify subscribers"
      description={
        fixed
          ? 'A change of status, severity or components is always told.'
          : !hasHeard && 'They have not heard of this incident.'
      }
      checked={fixed ?? notify ?? hasHeard}
      disabled={fixed !== undefined}
      onChange={(event) => form.setFieldValue('notify', event.currentTarget.checked)}
    />
  );
}
