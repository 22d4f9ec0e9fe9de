import { NativeSelect, SimpleGrid, Title } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { ComponentMappingInput, ImportField, UploadFragment } from '../../generated/graphql.ts';
import { Form } from '../../ui/Form.tsx';
import { Panel } from '../../ui/Page.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { optionsOf } from '../../ui/vocabulary.ts';
import { LayoutQuery } from '../components/layout.ts';
import { fieldLabels } from './vocabulary.ts';

const Check = graphql(`
  mutation ImportCheck($input: SubscriberImportCheckInput!) {
    subscriberImportCheck(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const fieldChoices = [{ value: '', label: 'Ignore' }, ...optionsOf(fieldLabels)];

const rowStates = [
  { value: 'ACTIVE', label: 'Subscribers, unless a row says otherwise' },
  { value: 'UNCONFIRMED', label: 'People who never confirmed' },
  { value: 'SUPPRESSED', label: 'Addresses that bounced' },
  { value: 'UNSUBSCRIBED', label: 'People who unsubscribed' },
];

const dateOrders = [
  { value: '', label: 'As the file’s other dates show' },
  { value: 'DAY_FIRST', label: 'Day first: 1 February' },
  { value: 'MONTH_FIRST', label: 'Month first: 2 January' },
];

const timeFields: (ImportField | '')[] = ['CREATED_AT', 'CONFIRMED_AT', 'UNSUBSCRIBED', 'BOUNCED'];

/** `target` is "component:KEY" or "group:KEY". */
function mappingOf(from: string, target: string): ComponentMappingInput[] {
  const [kind, key] = target.split(':');
  return kind ? [{ from, [kind]: key }] : [];
}

interface Props {
  upload: UploadFragment;
  /** Says whether the form differs from what was last checked. */
  onEdit: (isEdited: boolean) => void;
}

export function MappingForm({ upload, onEdit }: Props): ReactNode {
  const { components = [], componentGroups = [] } = useProjectQuery(LayoutQuery).data ?? {};
  const { columns, unknownComponents } = upload.result;
  const mapped = new Map(
    upload.components.map(({ from, component, group }) => [
      from,
      component ? `component:${component}` : `group:${group}`,
    ]),
  );
  const foreignIds = [...new Set([...mapped.keys(), ...unknownComponents])];
  const form = useApiForm({
    initialValues: {
      state: upload.rowState,
      dateOrder: upload.dateOrder ?? ('' as const),
      fields: columns.map(({ field }): ImportField | '' => field ?? ''),
      targets: foreignIds.map((from) => mapped.get(from) ?? ''),
    },
    submit: ({ state, dateOrder, fields, targets }) =>
      mutate(Check, {
        import: upload.id,
        state,
        dateOrder: dateOrder || null,
        columns: fields.map((field) => field || null),
        components: foreignIds.flatMap((from, index) => mappingOf(from, targets[index] ?? '')),
      }),
  });
  const isEdited = form.isDirty();
  useEffect(() => {
    onEdit(isEdited);
    return () => onEdit(false);
  }, [isEdited, onEdit]);

  const targetChoices = [
    { value: '', label: 'None: refuse its rows' },
    ...componentGroups.map(({ key, name }) => ({ value: `group:${key}`, label: `${name} (group)` })),
    ...components.map(({ key, name }) => ({ value: `component:${key}`, label: name })),
  ];
  return (
    <Panel title="How it is read">
      <Form form={form} submitLabel="Check again">
        <NativeSelect label="The file lists" data={rowStates} {...form.getInputProps('state')} />
        {form.values.fields.some((field) => timeFields.includes(field)) && (
          <NativeSelect
            label="Order of dates such as 01/02/2026"
            data={dateOrders}
            {...form.getInputProps('dateOrder')}
          />
        )}
        <Title order={3}>Columns</Title>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          {columns.map(({ header }, index) => (
            <NativeSelect
              key={index}
              label={header}
              data={fieldChoices}
              {...form.getInputProps(`fields.${index}`)}
            />
          ))}
        </SimpleGrid>
        {foreignIds.length > 0 && (
          <>
            <Title order={3}>The file’s components</Title>
            <SimpleGrid cols={{ base: 1, xs: 2 }}>
              {foreignIds.map((from, index) => (
                <NativeSelect
                  key={from}
                  label={from}
                  data={targetChoices}
                  {...form.getInputProps(`targets.${index}`)}
                />
              ))}
            </SimpleGrid>
          </>
        )}
      </Form>
    </Panel>
  );
}
