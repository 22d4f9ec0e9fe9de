import { Checkbox, Group, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import type { RouteRowFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { optionsOf, severities } from '../../ui/vocabulary.ts';
import { RouteCreate, RouteUpdate } from './operations.ts';

interface Props {
  route?: RouteRowFragment;
  destinations: RouteRowFragment['destinations'];
}

export function RouteDialog({ route, destinations }: Props): ReactNode {
  const { slug, notation } = useProject();
  const form = useApiForm({
    initialValues: {
      name: route?.name ?? '',
      severities: route?.severities ?? [],
      destinations: route?.destinations.map(({ id }) => id) ?? [],
    },
    submit: (values) =>
      route
        ? mutate(RouteUpdate, { route: route.id, ...values })
        : mutate(RouteCreate, { project: slug, ...values }),
  });
  return (
    <FormDialog title={route ? `Edit ${route.name}` : 'Add route'} form={form} submitLabel="Save">
      <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />
      <Checkbox.Group
        label="Severities"
        description="With none ticked, it matches every event."
        {...form.getInputProps('severities')}
      >
        <Group my={6}>
          {optionsOf(severities(notation)).map((option) => (
            <Checkbox key={option.value} {...option} />
          ))}
        </Group>
      </Checkbox.Group>
      <Checkbox.Group
        label="Destinations"
        description={destinations.length === 0 && 'This project has none yet.'}
        {...form.getInputProps('destinations')}
      >
        <Stack gap="xs" my={6}>
          {destinations.map(({ id, name }) => (
            <Checkbox key={id} value={id} label={name} />
          ))}
        </Stack>
      </Checkbox.Group>
    </FormDialog>
  );
}
