import {
  Button,
  Checkbox,
  Fieldset,
  Group,
  MultiSelect,
  NumberInput,
  Stack,
  TagsInput,
  TextInput,
} from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import type { RouteChangeFragment, RouteRowFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Dialog, useCloseDialog } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { Aside } from '../../ui/Page.tsx';
import { AskedFirst, useApiForm } from '../../ui/useApiForm.ts';
import { optionsByKey, optionsOf, severities } from '../../ui/vocabulary.ts';
import { componentOptions, tierOptions, typesOf, usualSources } from './choices.ts';
import { RouteCreate, RouteUpdate, type Routing } from './operations.ts';
import { type Losses, Stops } from './Stops.tsx';

interface Props {
  route?: RouteRowFragment;
  routing: Routing;
}

/** A change that takes events from a destination is shown first, and saved on the second press. */
export function RouteDialog({ route, routing }: Props): ReactNode {
  const { slug, notation } = useProject();
  const close = useCloseDialog();
  const [warning, setWarning] = useState<{ about: string; stops: Losses }>();
  const form = useApiForm({
    initialValues: {
      name: route?.name ?? '',
      components: route?.components ?? [],
      monitors: route?.monitors ?? [],
      sources: route?.sources ?? [],
      severities: route?.severities ?? [],
      eventTypes: route?.eventTypes ?? [],
      environments: route?.environments ?? [],
      tiers: route?.tiers ?? [],
      includeSummary: route?.includeSummary ?? true,
      waitSeconds: route?.waitSeconds ?? null,
      destinations: route?.destinations.map(({ id }) => id) ?? [],
    },
    submit: async (values, { changes, idempotencyKey }) => {
      const save = (dryRun: boolean): Promise<RouteChangeFragment> =>
        route
          ? mutate(RouteUpdate, { route: route.id, ...changes, dryRun })
          : mutate(RouteCreate, { project: slug, ...values, dryRun, idempotencyKey });
      const about = JSON.stringify(values);
      const stops = warning?.about === about ? [] : (await save(true)).stops;
      if (stops.length > 0) {
        setWarning({ about, stops });
        throw new AskedFirst();
      }
      await save(false);
      close();
    },
  });
  const stops = warning?.about === JSON.stringify(form.values) && warning.stops;

  const checkboxes = (
    field: string,
    label: string,
    options: { value: string; label: string }[],
  ): ReactNode => (
    <Checkbox.Group label={label} {...form.getInputProps(field)}>
      <Group my={6}>
        {options.map((option) => (
          <Checkbox key={option.value} {...option} />
        ))}
      </Group>
    </Checkbox.Group>
  );

  return (
    <Dialog title={route ? `Edit ${route.name}` : 'Add route'}>
      <Form
        form={form}
        submitLabel={stops ? 'Save anyway' : 'Save'}
        actions={
          <Button variant="default" onClick={close}>
            Cancel
          </Button>
        }
      >
        <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />
        {routing.destinations.length > 0 ? (
          checkboxes(
            'destinations',
            'Destinations',
            routing.destinations.map(({ id, name }) => ({ value: id, label: name })),
          )
        ) : (
          <Aside>This project has no destinations yet.</Aside>
        )}
        <Fieldset legend="Scope">
          <Stack gap="xs">
            <Aside>Any one of these is enough. With none, it covers the whole project.</Aside>
            <MultiSelect
              label="Components"
              searchable
              data={componentOptions(routing)}
              {...form.getInputProps('components')}
            />
            <MultiSelect
              label="Monitors"
              searchable
              data={optionsByKey(routing.monitors)}
              {...form.getInputProps('monitors')}
            />
            <TagsInput label="Incident sources" data={usualSources} {...form.getInputProps('sources')} />
          </Stack>
        </Fieldset>
        <Fieldset legend="Conditions">
          <Stack gap="xs">
            <Aside>Each must hold. One that is left empty matches all.</Aside>
            {checkboxes('severities', 'Severities', optionsOf(severities(notation)))}
            <MultiSelect
              label="Event types"
              searchable
              data={typesOf(routing)}
              {...form.getInputProps('eventTypes')}
            />
            <TagsInput label="Environments" {...form.getInputProps('environments')} />
            {checkboxes('tiers', 'Attention tiers', tierOptions)}
          </Stack>
        </Fieldset>
        {!route?.isDefault && (
          <NumberInput
            label="Only if still unacknowledged after"
            description="In minutes. Leave it empty to send at once. A route that waits takes only incidents."
            allowNegative={false}
            decimalScale={2}
            defaultValue={route?.waitSeconds ? route.waitSeconds / 60 : ''}
            onChange={(minutes) =>
              form.setFieldValue('waitSeconds', Math.round(Number(minutes) * 60) || null)
            }
            error={form.getInputProps('waitSeconds').error as ReactNode}
          />
        )}
        <Checkbox
          label="Include the incident’s summary"
          {...form.getInputProps('includeSummary', { type: 'checkbox' })}
        />
        {stops && <Stops stops={stops} />}
      </Form>
    </Dialog>
  );
}
