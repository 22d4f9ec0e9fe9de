import { NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { componentStatuses, optionsOf } from '../../ui/vocabulary.ts';
import type { Component } from './layout.ts';

const SetStatuses = graphql(`
  mutation SetStatuses($input: ComponentsSetStatusInput!) {
    componentsSetStatus(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

/** Sets the own status of one component or of several, which makes one message. */
export function StatusesDialog({ components }: { components: Component[] }): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm({
    initialValues: { statuses: components.map(({ ownStatus }) => ownStatus) },
    submit: async ({ statuses }) => {
      const changed = components.flatMap(({ key, ownStatus }, index) =>
        statuses[index] === ownStatus ? [] : [{ component: key, status: statuses[index]! }],
      );
      if (changed.length > 0) await mutate(SetStatuses, { project, components: changed });
    },
  });
  return (
    <FormDialog title="Set status" form={form} submitLabel="Set status">
      <Text size="sm">Subscribers and routes are told of the changes in one message.</Text>
      {components.map(({ id, name, status, ownStatus }, index) => (
        <NativeSelect
          key={id}
          label={`Status of ${name}`}
          description={
            status !== ownStatus &&
            `An incident or maintenance holds it at “${componentStatuses[status].label}”, and the worse of the two shows.`
          }
          data={optionsOf(componentStatuses)}
          data-autofocus={index === 0 || undefined}
          {...form.getInputProps(`statuses.${index}`)}
        />
      ))}
    </FormDialog>
  );
}
