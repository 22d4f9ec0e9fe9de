import { Button, Checkbox, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { DraftFragment, IncidentOpenInput } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { openDialog } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { MarkdownInput } from '../../ui/Markdown.tsx';
import { Aside, Page } from '../../ui/Page.tsx';
import { mayDiscardEdits } from '../../ui/unsaved.ts';
import { type ApiForm, useApiForm } from '../../ui/useApiForm.ts';
import { counted, incidentStatuses, optionsOf, severities } from '../../ui/vocabulary.ts';
import { OnlyForInput } from '../customers/OnlyFor.tsx';
import { WithPreview, withWords } from '../insight/AudiencePreview.tsx';
import { TimingQuery } from '../projects/operations.ts';
import { AffectedInput } from './AffectedInput.tsx';
import { type Composition, compositionOf, openingOf } from './composition.ts';
import { Drafts, SaveDraftDialog } from './Drafts.tsx';
import { Fold } from './Fold.tsx';
import { NextUpdateInput } from './NextUpdate.tsx';
import { TeamFields } from './TeamFields.tsx';
import { inThisZone, TimeInput } from './times.tsx';

const IncidentOpen = graphql(`
  mutation IncidentOpen($input: IncidentOpenInput!) {
    incidentOpen(input: $input) {
      incident {
        id
      }
      userErrors {
        ...Mistake
      }
    }
  }
`);

const statuses = optionsOf(incidentStatuses).filter(({ value }) => value !== 'RESOLVED');

export default function ComposerPage(): ReactNode {
  const { slug, notation, path } = useProject();
  const navigate = useNavigate();
  const [draftName, setDraftName] = useState<string>();
  const form = useApiForm({
    initialValues: compositionOf(),
    submit: async (values, { idempotencyKey }) => {
      const { incident } = await mutate(IncidentOpen, { ...openingOf(slug, values), idempotencyKey });
      await navigate(path(`incidents/${incident!.id}`), { replace: true });
    },
  });
  const opening = openingOf(slug, form.values);

  function startFrom(draft: DraftFragment): void {
    if (!mayDiscardEdits()) return;
    const values = compositionOf(draft);
    form.setValues(values);
    form.resetDirty(values);
    setDraftName(draft.name);
  }

  function saveDraft(): void {
    const { values } = form;
    openDialog(
      <SaveDraftDialog
        values={values}
        name={draftName ?? values.title}
        onSaved={() => form.resetDirty(values)}
      />,
    );
  }

  return (
    <Page title="New incident" parent={{ path: 'incidents', label: 'Incidents' }}>
      <Drafts onChoose={startFrom} />
      <WithPreview of={{ incidentOpen: withWords(opening) }}>
        <Form
          form={form}
          tall
          submitLabel={submitLabel(opening)}
          actions={
            <Button variant="default" onClick={saveDraft}>
              Save as draft
            </Button>
          }
        >
          <TextInput
            label="Title"
            placeholder="What is wrong, as your users notice it"
            autoFocus
            {...form.getInputProps('title')}
          />
          <SimpleGrid cols={2}>
            <NativeSelect
              label="Severity"
              data={optionsOf(severities(notation))}
              {...form.getInputProps('severity')}
            />
            <NativeSelect label="Status" data={statuses} {...form.getInputProps('status')} />
          </SimpleGrid>
          <HoldHint opening={opening} />
          <AffectedInput {...form.getInputProps('components')} />
          <OnlyForInput {...form.getInputProps('onlyFor')} />
          <MarkdownInput
            label="Message"
            placeholder="What you know, what you are doing, and when you will say more"
            {...form.getInputProps('body')}
          />
          {!opening.internal && !opening.resolvedAt && (
            <NextUpdateInput {...form.getInputProps('nextUpdateBy')} />
          )}
          <Checkbox
            label="Internal"
            description="Only the team is told, and no public status changes."
            {...form.getInputProps('internal', { type: 'checkbox' })}
          />
          <Fold summary="Details for the team">
            <TeamFields propsOf={form.getInputProps} />
          </Fold>
          <PastFields form={form} />
        </Form>
      </WithPreview>
    </Page>
  );
}

function submitLabel({ silent, internal }: IncidentOpenInput): string {
  if (silent) return 'Record incident';
  return internal ? 'Tell the team' : 'Publish incident';
}

function HoldHint({ opening: { severity, internal, silent } }: { opening: IncidentOpenInput }): ReactNode {
  const minutes = useProjectQuery(TimingQuery).data?.holdMinutes;
  if (!minutes || internal || silent || severity === 'CRITICAL' || severity === 'MAJOR') return null;
  return (
    <Aside>
      Subscribers are told after {counted(minutes, 'minute')}, and not at all if it is resolved by then.
    </Aside>
  );
}

function PastFields({ form }: { form: ApiForm<Composition> }): ReactNode {
  const { silent, resolvedAt } = form.values;
  return (
    <Fold summary="Record a past incident">
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TimeInput
          label="Started"
          description={`${inThisZone} Empty means now.`}
          {...form.getInputProps('startedAt')}
        />
        <TimeInput
          label="Resolved"
          description="Empty if it is still going on."
          {...form.getInputProps('resolvedAt')}
        />
      </SimpleGrid>
      <Checkbox
        label="Tell nobody"
        description="It still counts for the status page and uptime."
        {...form.getInputProps('silent', { type: 'checkbox' })}
        checked={Boolean(silent) || resolvedAt !== ''}
        disabled={resolvedAt !== ''}
      />
    </Fold>
  );
}
