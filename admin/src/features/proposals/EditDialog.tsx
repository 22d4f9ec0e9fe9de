import { Checkbox, NativeSelect, Stack, Text, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { MarkdownInput } from '../../ui/Markdown.tsx';
import { SubmitNoteScope } from '../../ui/SubmitNote.tsx';
import { type ApiForm, useApiForm } from '../../ui/useApiForm.ts';
import { componentStatuses, incidentStatuses, inWords, optionsOf, severities } from '../../ui/vocabulary.ts';
import { NextUpdateInput } from '../incidents/NextUpdate.tsx';
import { AudiencePreview } from '../insight/AudiencePreview.tsx';
import { inputOf, type Proposal, showAfresh, type Step } from './proposal.ts';
import { fieldsOf, labelOf } from './Steps.tsx';

const Edit = graphql(`
  mutation ProposalEdit($input: ProposalEditInput!) {
    proposalEdit(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

type Values = { steps: Record<string, unknown>[] };

export function isEditable({ steps }: Proposal): boolean {
  return steps.some((step) => fieldsOf(step).length > 0);
}

/** What a responder can add to a step that left it out. */
const addable: Record<string, string[] | undefined> = {
  incidentOpen: ['nextUpdateBy'],
  incidentPublish: ['severity', 'nextUpdateBy'],
  incidentUpdate: ['title', 'status', 'severity', 'nextUpdateBy'],
};

const UNCHANGED = { value: '', label: 'Leave as it is' };

function addableTo({ mutation }: Step): string[] {
  return addable[mutation] ?? [];
}

function valuesOf(step: Step): Values['steps'][number] {
  const added = addableTo(step).map((field): [string, unknown] => [field, inputOf(step)[field] ?? '']);
  return { ...inputOf(step), ...Object.fromEntries(added) };
}

/** An emptied field is taken out, such as a promised time that has passed. */
function changesTo(step: Step, values: Values['steps'][number]): object {
  const changed = Object.entries(values).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(valuesOf(step)[field]),
  );
  return Object.fromEntries(
    changed.map(([field, value]) => [field, value === '' && field !== 'body' ? null : value]),
  );
}

/** It sends only the fields that were changed. */
export function EditDialog({ proposal: { id, version, steps } }: { proposal: Proposal }): ReactNode {
  const changesIn = (values: Values): object[] =>
    steps.map((step, index) => changesTo(step, values.steps[index]!));
  const form = useApiForm<Values>({
    initialValues: { steps: steps.map(valuesOf) },
    submit: (values) =>
      mutate(Edit, { proposal: id, version: version!, changes: changesIn(values) }).catch(showAfresh),
    fieldOf: (path) => (steps.length === 1 ? ['steps', '0', ...path] : []),
  });
  return (
    <FormDialog title="Edit the proposal" form={form} submitLabel="Save">
      {steps.map((step, index) => (
        <Stack key={index}>
          {steps.length > 1 && <Text fw={650}>{inWords(step.mutation)}</Text>}
          {fieldsOf({ ...step, input: valuesOf(step) }).map((field) => (
            <StepField key={field} form={form} step={step} field={field} path={`steps.${index}.${field}`} />
          ))}
        </Stack>
      ))}
      {/* Saving tells nobody, so the count stays off its button. */}
      <SubmitNoteScope>
        <AudiencePreview of={{ proposalApprove: { proposal: id, changes: changesIn(form.values) } }} />
      </SubmitNoteScope>
    </FormDialog>
  );
}

interface FieldProps {
  form: ApiForm<Values>;
  step: Step;
  field: string;
  path: string;
}

/** A field of a kind that it does not know is carried along as it is. */
function StepField({ form, step, field, path }: FieldProps): ReactNode {
  const { notation } = useProject();
  const given = valuesOf(step)[field];
  const label = labelOf(field);
  if (typeof given === 'boolean')
    return <Checkbox label={label} {...form.getInputProps(path, { type: 'checkbox' })} />;
  if (field === 'components' && Array.isArray(given))
    return (given as { component?: string }[]).map(
      ({ component }, index) =>
        component && (
          <NativeSelect
            key={component}
            label={`Status of ${component}`}
            data={optionsOf(componentStatuses)}
            {...form.getInputProps(`${path}.${index}.status`)}
          />
        ),
    );
  if (typeof given !== 'string') return null;

  const input = { label, ...form.getInputProps(path) };
  if (field === 'body') return <MarkdownInput {...input} />;
  if (field === 'nextUpdateBy') return <NextUpdateInput {...form.getInputProps(path)} />;
  const isOptional = addableTo(step).includes(field);
  const unchanged = isOptional ? [UNCHANGED] : [];
  if (field === 'severity')
    return <NativeSelect data={[...unchanged, ...optionsOf(severities(notation))]} {...input} />;
  if (field === 'status') {
    const statuses = given in componentStatuses ? optionsOf(componentStatuses) : optionsOf(incidentStatuses);
    return <NativeSelect data={[...unchanged, ...statuses]} {...input} />;
  }
  return given.includes('\n') ? (
    <Textarea autosize {...input} />
  ) : (
    <TextInput placeholder={isOptional ? UNCHANGED.label : undefined} {...input} />
  );
}
