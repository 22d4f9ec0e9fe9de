import { Checkbox, Text, TextInput } from '@mantine/core';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { IncidentPostmortemInput } from '../../generated/graphql.ts';
import { ActionButton } from '../../ui/action.tsx';
import { FormDialog, useCloseDialog } from '../../ui/Dialog.tsx';
import { MarkdownInput } from '../../ui/Markdown.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { AudiencePreview, withWords } from '../insight/AudiencePreview.tsx';
import { DraftButton } from '../model/DraftButton.tsx';
import { CorrectionChoice } from '../revisions/CorrectionChoice.tsx';
import type { IncidentProps } from './incident.ts';

const Publish = graphql(`
  mutation IncidentPublishPostmortem($input: IncidentPostmortemInput!) {
    incidentPublishPostmortem(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const SaveDraft = graphql(`
  mutation IncidentSavePostmortemDraft($input: IncidentSavePostmortemDraftInput!) {
    incidentSavePostmortemDraft(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function saveDraft(incident: string, body: string): Promise<unknown> {
  return mutate(SaveDraft, { incident, body });
}

const text = { label: 'What happened, and what changes', minRows: 8, 'data-autofocus': true };

export function PostmortemDialog({ incident }: IncidentProps): ReactNode {
  const isPublishable = incident.resolvedAt && !incident.internal;
  return isPublishable ? <PublishDialog incident={incident} /> : <DraftDialog incident={incident} />;
}

function DraftDialog({ incident: { id, postmortemDraft } }: IncidentProps): ReactNode {
  const form = useApiForm({
    initialValues: { body: postmortemDraft ?? '' },
    submit: ({ body }) => saveDraft(id, body),
  });
  return (
    <FormDialog title="Postmortem" form={form} submitLabel="Save draft">
      <MarkdownInput {...text} {...form.getInputProps('body')} />
      <Text size="sm">It can be published once the incident is public and resolved.</Text>
    </FormDialog>
  );
}

function PublishDialog({ incident }: IncidentProps): ReactNode {
  const { id, postmortem, postmortemAt, postmortemDraft, announcement } = incident;
  const close = useCloseDialog();
  const initialValues = {
    body: postmortemDraft ?? postmortem ?? '',
    publishedAt: postmortemAt ? DateTime.fromISO(postmortemAt).toFormat("yyyy-MM-dd'T'HH:mm") : '',
    notify: !postmortem && Boolean(announcement),
    sendCorrection: false,
  };
  const form = useApiForm({
    initialValues,
    submit: (_, { idempotencyKey }): Promise<unknown> => mutate(Publish, { ...input, idempotencyKey }),
  });
  const { body, publishedAt, notify, sendCorrection } = form.values;
  const isRedated = publishedAt !== initialValues.publishedAt;
  const input: IncidentPostmortemInput = {
    incident: id,
    body,
    notify,
    sendCorrection: sendCorrection && !notify,
    publishedAt: isRedated ? DateTime.fromISO(publishedAt).toISO() : null,
  };
  const preview = { incidentPublishPostmortem: withWords(input) };

  const draftButton = (
    <ActionButton variant="default" run={() => saveDraft(id, body).then(close)} done="The draft is saved.">
      Save draft
    </ActionButton>
  );
  return (
    <FormDialog title="Postmortem" form={form} submitLabel="Publish postmortem" actions={draftButton}>
      <MarkdownInput {...text} {...form.getInputProps('body')} />
      <DraftButton form={form} incident={id} kind="POSTMORTEM" />
      <TextInput
        type="datetime-local"
        label="Date"
        description={`Shown with it on the status page. In your own time zone.${postmortem ? '' : ' Empty means now.'}`}
        {...form.getInputProps('publishedAt')}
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
      {postmortem && !notify ? (
        <CorrectionChoice preview={preview} {...form.getInputProps('sendCorrection', { type: 'checkbox' })} />
      ) : (
        <AudiencePreview of={preview} />
      )}
    </FormDialog>
  );
}
