import { Code, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { ActionButton } from '../../ui/action.tsx';
import { Aside, Panel } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';
import { DeclaredBadge } from '../routes/DeclaredBadge.tsx';

const ArchivedQuery = graphql(`
  query ArchivedComponents($slug: String!) {
    project(slug: $slug) {
      archivedComponents {
        id
        key
        name
        archivedAt
        declared
      }
    }
  }
`);

const ComponentRestore = graphql(`
  mutation ComponentRestore($input: ComponentRestoreInput!) {
    componentRestore(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function ArchivedComponents(): ReactNode {
  const { slug: project, can } = useProject();
  const archived = useProjectQuery(ArchivedQuery).data?.archivedComponents;
  if (!archived?.length) return null;
  return (
    <Panel
      title="Archived"
      description="One that you bring back has its history and followers again. Add it to routes and monitors yourself."
    >
      {archived.map(({ id, key, name, archivedAt, declared }) => (
        <Group key={id} gap="xs">
          <Text size="sm" fw={600} flex="auto">
            {name} <Code>{key}</Code>
          </Text>
          <Aside>
            Archived <Time at={archivedAt!} />
          </Aside>
          {declared && <DeclaredBadge />}
          {can('ADMIN') && !declared && (
            <ActionButton
              variant="default"
              size="xs"
              aria-label={`Bring back ${name}`}
              run={() => mutate(ComponentRestore, { project, component: key })}
            >
              Bring back
            </ActionButton>
          )}
        </Group>
      ))}
    </Panel>
  );
}
