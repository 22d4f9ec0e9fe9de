import { Button, Group, List, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { Deletable } from '../../generated/graphql.ts';
import type { RowAction } from '../../ui/DataTable.tsx';
import { Dialog, openDialog, useCloseDialog } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';

const DependentsQuery = graphql(`
  query Dependents($slug: String!, $kind: Deletable!, $key: String!) {
    project(slug: $slug) {
      dependents(kind: $kind, key: $key) {
        name
        consequence
        blocks
      }
    }
  }
`);

interface Deletion {
  name: string;
  of: { kind: Deletable; key: string };
  /** "Delete" unless given. */
  verb?: string;
  /** What is lost in any case. */
  consequence: string;
  run: () => Promise<unknown>;
}

/** A row's "Delete", which first names what depends on the row. */
export function deletion(props: Deletion): RowAction {
  return {
    label: props.verb ?? 'Delete',
    danger: true,
    run: () => openDialog(<DeletionDialog {...props} />),
  };
}

function DeletionDialog({ name, of, verb = 'Delete', consequence, run }: Deletion): ReactNode {
  const result = useProjectQuery(DependentsQuery, of);
  const close = useCloseDialog();
  const form = useApiForm({ initialValues: {}, submit: run });
  const cancel = (
    <Button variant="default" onClick={close}>
      Cancel
    </Button>
  );
  return (
    <Dialog title={`${verb} ${name}?`}>
      <Loaded result={result}>
        {({ dependents }) => {
          const blocking = dependents.filter(({ blocks }) => blocks);
          return blocking.length > 0 ? (
            <Stack>
              <Dependents title="It cannot be deleted while these name it:" dependents={blocking} />
              <Group justify="flex-end">{cancel}</Group>
            </Stack>
          ) : (
            <Form form={form} submitLabel={verb} danger tall actions={cancel} onDone={close}>
              <Text size="sm">
                {consequence} {dependents.length === 0 && 'Nothing else depends on it.'}
              </Text>
              {dependents.length > 0 && <Dependents title="These depend on it:" dependents={dependents} />}
            </Form>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

interface ListProps {
  title: string;
  dependents: { name: string; consequence: string }[];
}

function Dependents({ title, dependents }: ListProps): ReactNode {
  return (
    <Notice tone="caution" title={title}>
      <List size="sm" mt={4} spacing={4}>
        {dependents.map(({ name, consequence }, index) => (
          <List.Item key={index}>
            <strong>{name}</strong>: {consequence}
          </List.Item>
        ))}
      </List>
    </Notice>
  );
}
