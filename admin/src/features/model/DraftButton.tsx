import { Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { IncidentDraftWithModelInput } from '../../generated/graphql.ts';
import { ActionButton } from '../../ui/action.tsx';
import { useHasModel } from './model.ts';

const DraftWithModel = graphql(`
  mutation IncidentDraftWithModel($input: IncidentDraftWithModelInput!) {
    incidentDraftWithModel(input: $input) {
      text
      userErrors {
        ...Mistake
      }
    }
  }
`);

interface Props extends IncidentDraftWithModelInput {
  form: {
    values: { body: string };
    getValues: () => { body: string };
    setFieldValue: (name: 'body', body: string) => void;
  };
}

/** Adds the model's draft below whatever the form's text holds by the time that it comes. */
export function DraftButton({ form, ...input }: Props): ReactNode {
  const [hasDrafted, setHasDrafted] = useState(false);
  if (hasDrafted && !form.values.body) setHasDrafted(false);
  if (!useHasModel()) return null;

  async function draft(): Promise<void> {
    const { text } = await mutate(DraftWithModel, input);
    const typed = form.getValues().body;
    form.setFieldValue('body', typed.trim() ? `${typed.trimEnd()}\n\n${text}` : text!);
    setHasDrafted(true);
  }

  const reads =
    input.kind === 'TEAM_POSTMORTEM'
      ? 'It reads the alerts, deployments, notes and comments too.'
      : 'It reads only what is public already.';
  return (
    <Group gap="xs">
      <ActionButton variant="default" size="xs" run={draft}>
        Draft with the model
      </ActionButton>
      <Text size="xs" c="dimmed" aria-live="polite">
        {hasDrafted ? 'A model wrote this draft. Check every fact before you send it.' : reads}
      </Text>
    </Group>
  );
}
