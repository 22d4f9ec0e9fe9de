import { Button, CloseButton, Group, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { DraftFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { confirmFirst, FormDialog } from '../../ui/Dialog.tsx';
import { Aside } from '../../ui/Page.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import type { Composition } from './composition.ts';
import { teamValues } from './TeamFields.tsx';

const DraftsQuery = graphql(`
  query IncidentDrafts($slug: String!) {
    project(slug: $slug) {
      incidentDrafts {
        ...Draft
      }
    }
  }
  fragment Draft on IncidentDraft {
    id
    name
    title
    body
    severity
    internal
    onlyFor
    summary
    impact
    rootCause
    recommendedAction
    environment
    tier
    components {
      component
      status
    }
  }
`);

const DraftSave = graphql(`
  mutation IncidentDraftSave($input: IncidentDraftSaveInput!) {
    incidentDraftSave(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const DraftDelete = graphql(`
  mutation IncidentDraftDelete($input: IncidentDraftDeleteInput!) {
    incidentDraftDelete(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function Drafts({ onChoose }: { onChoose: (draft: DraftFragment) => void }): ReactNode {
  const drafts = useProjectQuery(DraftsQuery).data?.incidentDrafts ?? [];
  if (drafts.length === 0) return null;

  function remove({ id, name }: DraftFragment): void {
    confirmFirst({
      title: `Delete the draft “${name}”?`,
      consequence: 'Incidents that were opened from it stay.',
      label: 'Delete',
      run: () => mutate(DraftDelete, { draft: id }),
    });
  }

  return (
    <Stack gap={6} role="group" aria-label="Drafts">
      <Aside>Start from a draft</Aside>
      <Group gap="xs">
        {drafts.map((draft) => (
          <Group key={draft.id} gap={2} wrap="nowrap" maw="100%">
            <Button variant="default" size="xs" onClick={() => onChoose(draft)}>
              {draft.name}
            </Button>
            <CloseButton aria-label={`Delete the draft ${draft.name}`} onClick={() => remove(draft)} />
          </Group>
        ))}
      </Group>
    </Stack>
  );
}

interface Props {
  values: Composition;
  /** The name to offer. */
  name: string;
  onSaved: () => void;
}

export function SaveDraftDialog({ values, name, onSaved }: Props): ReactNode {
  const { slug: project } = useProject();
  const { title, body, severity, components, onlyFor, internal } = values;
  const content = { ...teamValues(values), title, body, severity, components, onlyFor, internal };
  const form = useApiForm({
    initialValues: { name },
    submit: (named) => mutate(DraftSave, { project, ...named, ...content }).then(onSaved),
    done: 'Draft saved.',
  });
  return (
    <FormDialog title="Save as draft" form={form} submitLabel="Save draft">
      <TextInput
        label="Name"
        description="Nobody is told. A draft of the same name is replaced."
        placeholder="Database failover"
        data-autofocus
        {...form.getInputProps('name')}
      />
    </FormDialog>
  );
}
