import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { EditButton, FormDialog } from '../../ui/Dialog.tsx';
import { Markdown, MarkdownInput } from '../../ui/Markdown.tsx';
import { Panel } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { DraftButton } from './DraftButton.tsx';
import { useHasModel } from './model.ts';

const SummaryQuery = graphql(`
  query ModelSummary($slug: String!, $id: ID!) {
    project(slug: $slug) {
      incident(id: $id) {
        resolvedAt
        retractedAt
        modelSummary {
          text
          writtenAt
        }
      }
    }
  }
`);

const AddNote = graphql(`
  mutation AddTeamPostmortem($input: IncidentUpdateInput!) {
    incidentUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

interface Props {
  incidentId: string;
}

/** The model's summary while an incident is open, and the way to the team's postmortem once it is over. */
export default function ModelPanel({ incidentId }: Props): ReactNode {
  const hasModel = useHasModel();
  const mayAct = useProject().can('RESPONDER');
  const incident = useProjectQuery(SummaryQuery, { id: incidentId }, { poll: hasModel }).data?.incident;
  if (incident?.modelSummary) {
    const { text, writtenAt } = incident.modelSummary;
    return (
      <Panel title="Summary written by a model" description={<Time at={writtenAt} exact />}>
        <Markdown>{text}</Markdown>
        <Text size="xs" c="dimmed">
          It may be wrong. A summary that you write under “Edit details” takes its place.
        </Text>
      </Panel>
    );
  }
  if (!hasModel || !mayAct || !incident?.resolvedAt || incident.retractedAt) return null;
  return (
    <Panel
      title="Postmortem for the team"
      description="The model can draft one, which you add as an internal note."
    >
      <EditButton size="xs" dialog={<TeamPostmortemDialog incidentId={incidentId} />}>
        Write it for the team
      </EditButton>
    </Panel>
  );
}

/** Its draft holds internal text, so this form has no way to publish. */
function TeamPostmortemDialog({ incidentId: incident }: Props): ReactNode {
  const form = useApiForm({
    initialValues: { body: '' },
    submit: ({ body }, { idempotencyKey }) =>
      mutate(AddNote, { incident, body, internal: true, idempotencyKey }),
  });
  return (
    <FormDialog title="Postmortem for the team" form={form} submitLabel="Add note">
      <MarkdownInput label="Postmortem" minRows={8} data-autofocus {...form.getInputProps('body')} />
      <DraftButton form={form} incident={incident} kind="TEAM_POSTMORTEM" />
    </FormDialog>
  );
}
