import {
  Button,
  CloseButton,
  Fieldset,
  Group,
  NativeSelect,
  Select,
  SimpleGrid,
  Stack,
  Text,
} from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { type ApiForm, useApiForm } from '../../ui/useApiForm.ts';
import { optionsByKey } from '../../ui/vocabulary.ts';
import { LayoutQuery } from '../components/layout.ts';
import { troubledStatuses } from './AffectedInput.tsx';
import { correctionOf, type ImpactValues, impactValues, wholeTime } from './impacts.ts';
import type { IncidentProps } from './incident.ts';
import { inThisZone, TimeInput } from './times.tsx';

const CorrectImpact = graphql(`
  mutation IncidentCorrectImpact($input: IncidentEditInput!) {
    incidentEdit(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

/** Corrects when an incident was, and what it affected when. */
export function ImpactDialog({ incident }: IncidentProps): ReactNode {
  const inUse = useProjectQuery(LayoutQuery).data?.components ?? [];
  const form = useApiForm({
    initialValues: impactValues(incident),
    submit: (values, { changes }) => mutate(CorrectImpact, correctionOf(incident, values, changes)),
  });
  const { components, impacts } = form.values;
  const known = [...incident.components.map(({ component }) => component), ...inUse];
  const names = new Map(known.map(({ key, name }) => [key, name]));
  const others = inUse.filter(({ key }) => !components.includes(key));

  return (
    <FormDialog title="Correct times and components" form={form} submitLabel="Save">
      <Text size="sm">
        The status page and uptime follow, and nobody is told. Published reports stay as they were.{' '}
        {inThisZone}
      </Text>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TimeInput label="Started" step={1} data-autofocus {...form.getInputProps('startedAt')} />
        {incident.resolvedAt && <TimeInput label="Resolved" step={1} {...form.getInputProps('resolvedAt')} />}
      </SimpleGrid>
      {components.map((key) => (
        <ComponentImpacts key={key} form={form} component={key} name={names.get(key) ?? key} />
      ))}
      {others.length > 0 && (
        <Select
          label="Add a component"
          description={components.length === 0 && 'With none, it concerns the whole project.'}
          data={optionsByKey(others)}
          searchable
          selectFirstOptionOnChange
          value={null}
          onChange={(key) =>
            key && form.setValues({ components: [...components, key], impacts: [...impacts, wholeTime(key)] })
          }
        />
      )}
    </FormDialog>
  );
}

interface ComponentProps {
  form: ApiForm<ImpactValues>;
  component: string;
  name: string;
}

function ComponentImpacts({ form, component, name }: ComponentProps): ReactNode {
  const { components, impacts } = form.values;
  const indexes = impacts.flatMap((impact, index) => (impact.component === component ? [index] : []));

  function takeOff(): void {
    form.setValues({
      components: components.filter((key) => key !== component),
      impacts: impacts.filter((impact) => impact.component !== component),
    });
  }

  return (
    <Fieldset legend={name} p="sm">
      <Stack gap="sm">
        {indexes.map((index, place) => (
          <Stack key={index} gap={4} role="group" aria-label={`Impact ${place + 1} on ${name}`}>
            <Group gap="xs" wrap="nowrap">
              <NativeSelect
                aria-label="Status"
                flex={1}
                data={troubledStatuses}
                {...form.getInputProps(`impacts.${index}.status`)}
              />
              {indexes.length > 1 && (
                <CloseButton
                  aria-label="Remove this impact"
                  onClick={() => form.removeListItem('impacts', index)}
                />
              )}
            </Group>
            <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing={4}>
              <TimeInput
                label="From"
                description="Empty means the start."
                step={1}
                {...form.getInputProps(`impacts.${index}.since`)}
              />
              <TimeInput
                label="Until"
                description="Empty means the end."
                step={1}
                {...form.getInputProps(`impacts.${index}.until`)}
              />
            </SimpleGrid>
          </Stack>
        ))}
        <Group gap="xs">
          <Button
            variant="default"
            size="xs"
            aria-label={`Add an impact on ${name}`}
            onClick={() => form.insertListItem('impacts', wholeTime(component))}
          >
            Add an impact
          </Button>
          <Button variant="default" size="xs" onClick={takeOff}>
            {name} is not affected
          </Button>
        </Group>
      </Stack>
    </Fieldset>
  );
}
