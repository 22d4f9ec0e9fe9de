import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { ActionButton, ActionSwitch } from '../../ui/action.tsx';
import { Panel } from '../../ui/Page.tsx';
import { Declared } from '../projects/Declared.tsx';
import { ProjectUpdate } from '../projects/operations.ts';
import { ModelQuery } from './model.ts';

const ModelTest = graphql(`
  mutation ModelTest($input: ModelTestInput!) {
    modelTest(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function ModelSettings(): ReactNode {
  const { slug: project } = useProject();
  const { data } = useProjectQuery(ModelQuery);
  if (!data?.model) return null;
  const label = `Use ${data.model} for this project`;
  return (
    <Panel
      title="Model"
      description="It writes summaries for the team, and drafts when asked. For that it is sent incidents’ text, alerts and deployments."
      actions={
        data.useModel && (
          <ActionButton
            variant="default"
            run={() => mutate(ModelTest, { project })}
            done="The model answers."
          >
            Try the model
          </ActionButton>
        )
      }
    >
      <Declared declared={data.declared}>
        <Group wrap="nowrap">
          <ActionSwitch
            label={label}
            on={data.useModel}
            run={(useModel) => mutate(ProjectUpdate, { project, useModel })}
          />
          <Text size="sm">{label}</Text>
        </Group>
      </Declared>
    </Panel>
  );
}
