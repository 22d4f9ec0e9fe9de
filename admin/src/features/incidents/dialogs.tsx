import { Fieldset, NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { IncidentPublishInput } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { MarkdownInput } from '../../ui/Markdown.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { incidentStatuses, optionsOf, severities } from '../../ui/vocabulary.ts';
import { OnlyForInput } from '../customers/OnlyFor.tsx';
import { AudiencePreview, withWords } from '../insight/AudiencePreview.tsx';
import { CorrectionChoice } from '../revisions/CorrectionChoice.tsx';
import type { IncidentProps } from './incident.ts';
import { NextUpdateInput } from './NextUpdate.tsx';
import { PublicFacts } from './PublicFacts.tsx';
import { TeamFields, teamValues } from './TeamFields.tsx';
import { instantOf, inThisZone, TimeInput, typedTime } from './times.tsx';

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

/** Its fields start empty, so that no internal name is published by habit. */
export function PublishDialog({ incident }: IncidentProps): ReactNode {
  const publicationOf = (
    values: Record<'title' | 'body' | 'startedAt', string> & {
      onlyFor: string[];
      nextUpdateBy: string | null;
    },
  ): IncidentPublishInput => ({
    ...values,
    incident: incident.id,
    startedAt: values.startedAt === typedTime(incident.startedAt) ? null : instantOf(values.startedAt),
  });
  const form = useApiForm({
    initialValues: {
      title: '',
      body: '',
      startedAt: typedTime(incident.startedAt),
      onlyFor: incident.onlyFor,
      nextUpdateBy: null as string | null,
    },
    submit: (values) => mutate(Publish, publicationOf(values)),
  });
  return (
    <FormDialog title="Publish this incident" form={form} submitLabel="Publish">
      <Text size="sm">
        It goes on the status page with its components, and this cannot be undone. Its present title and
        earlier updates stay internal. The team hears that it went public, and nobody is paged again.
      </Text>
      <TextInput label="Public title" data-autofocus {...form.getInputProps('title')} />
      <MarkdownInput label="Public message" {...form.getInputProps('body')} />
      {!incident.resolvedAt && <NextUpdateInput {...form.getInputProps('nextUpdateBy')} />}
      <OnlyForInput {...form.getInputProps('onlyFor')} />
      <TimeInput
        label="Impact began"
        description={`${inThisZone} Its duration and the uptime count from then.`}
        step={1}
        {...form.getInputProps('startedAt')}
      />
      <Fieldset legend="What else becomes public">
        <PublicFacts incident={incident} given={form.values} />
      </Fieldset>
      <AudiencePreview of={{ incidentPublish: withWords(publicationOf(form.values)) }} />
    </FormDialog>
  );
}

export function EditDialog({ incident }: IncidentProps): ReactNode {
  const { notation } = useProject();
  const { id, title, status, severity, resolvedAt } = incident;
  const form = useApiForm({
    initialValues: { title, status, severity, sendCorrection: false, ...teamValues(incident) },
    submit: (_, { changes }) => mutate(Edit, { incident: id, ...changes }),
  });
  const statuses = optionsOf(incidentStatuses).filter(({ value }) => resolvedAt || value !== 'RESOLVED');
  return (
    <FormDialog title="Edit details" form={form} submitLabel="Save">
      <Text size="sm">This mends a mistake, and adds nothing to the timeline. For news, post an update.</Text>
      <TextInput label="Title" data-autofocus {...form.getInputProps('title')} />
      <SimpleGrid cols={2}>
        <NativeSelect
          label="Status"
          data={statuses}
          disabled={Boolean(resolvedAt)}
          {...form.getInputProps('status')}
        />
        <NativeSelect
          label="Severity"
          data={optionsOf(severities(notation))}
          {...form.getInputProps('severity')}
        />
      </SimpleGrid>
      <CorrectionChoice
        preview={{ incidentEdit: { incident: id, ...form.values } }}
        {...form.getInputProps('sendCorrection', { type: 'checkbox' })}
      />
      <Text size="sm">The rest is for the team only.</Text>
      <TeamFields propsOf={form.getInputProps} />
    </FormDialog>
  );
}

export function CorrectionDialog({ id, body }: { id: string; body: string }): ReactNode {
  const form = useApiForm({
    initialValues: { body, sendCorrection: false },
    submit: (values) => mutate(EditUpdate, { update: id, ...values }),
  });
  return (
    <FormDialog title="Correct this update" form={form} submitLabel="Save">
      <MarkdownInput label="Text" data-autofocus {...form.getInputProps('body')} />
      <CorrectionChoice
        preview={{ incidentEditUpdate: { update: id, ...form.values } }}
        {...form.getInputProps('sendCorrection', { type: 'checkbox' })}
      />
    </FormDialog>
  );
}
