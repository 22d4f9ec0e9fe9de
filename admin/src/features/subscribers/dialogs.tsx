import { Checkbox, Group, MultiSelect, NativeSelect, Textarea, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { mutate, Refusal } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { Severity, SubscriberRowFragment, Topic } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { counted, optionsByKey, optionsOf, severities } from '../../ui/vocabulary.ts';
import { LayoutQuery } from '../components/layout.ts';
import { kinds, nameOf } from './kinds.ts';
import { topics } from './vocabulary.ts';

const SubscribersAdd = graphql(`
  mutation SubscribersAdd($input: SubscribersAddInput!) {
    subscribersAdd(input: $input) {
      added
      existing
      userErrors {
        ...Mistake
      }
    }
  }
`);

const SubscriberUpdate = graphql(`
  mutation SubscriberUpdate($input: SubscriberUpdateInput!) {
    subscriberUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

interface Filters {
  components: string[];
  groups: string[];
  minSeverity: Severity;
  topics: Topic[];
}

/** The kinds that an admin can add, by their field in `SubscriberInput`. */
const typedKinds = new Map(
  Object.values(kinds).flatMap(({ label, typed }) =>
    typed ? [[typed.field, { ...typed, option: label }]] : [],
  ),
);

export function AddDialog(): ReactNode {
  const { slug } = useProject();
  const form = useApiForm<Filters & { kind: string; subscribers: string; contact: string }>({
    initialValues: {
      kind: 'email',
      subscribers: '',
      contact: '',
      components: [],
      groups: [],
      ...typedKinds.get('email')!.filters,
    },
    submit: async ({ kind, subscribers, contact: typedContact, ...filters }) => {
      const addresses = subscribers.match(typedKinds.get(kind)!.entry) ?? [''];
      const contact = (typedKinds.get(kind)!.hasContact && typedContact.trim()) || null;
      const { added, existing } = await mutate(SubscribersAdd, {
        project: slug,
        subscribers: addresses.map((address) => ({ [kind]: address, contact, ...filters })),
      }).catch((error: unknown) => {
        throw error instanceof Refusal ? namingAddresses(error, addresses) : error;
      });
      const known =
        existing > 0 ? ` ${counted(existing, 'was', 'were')} known already, and left unchanged.` : '';
      notifications.show({ message: `Added ${counted(added, 'subscriber')}.${known}` });
    },
  });
  return (
    <FormDialog title="Add subscribers" form={form} submitLabel="Add">
      <NativeSelect
        label="Tell them by"
        data={[...typedKinds].map(([value, { option }]) => ({ value, label: option }))}
        value={form.values.kind}
        onChange={({ currentTarget }) => {
          const kind = currentTarget.value;
          form.setValues({ kind, ...typedKinds.get(kind)!.filters });
        }}
      />
      <Textarea
        label={typedKinds.get(form.values.kind)!.label}
        description="One on each line, up to 1,000. They count as confirmed, so add only people who asked."
        autosize
        minRows={4}
        maxRows={10}
        data-autofocus
        {...form.getInputProps('subscribers')}
      />
      {typedKinds.get(form.values.kind)!.hasContact && (
        <TextInput
          label="Contact"
          type="email"
          description="Optional. This address is told when a URL keeps failing, and can change the subscription."
          {...form.getInputProps('contact')}
        />
      )}
      <FilterFields inputProps={form.getInputProps} />
    </FormDialog>
  );
}

/** The API points at a wrong address by its place in the list, which nobody wants to count. */
function namingAddresses({ userErrors }: Refusal, addresses: string[]): Refusal {
  return new Refusal(
    userErrors.map(({ field, message }) => {
      if (field?.[2] === 'contact') return { field: ['contact'], message };
      const address = field?.[2] && typedKinds.has(field[2]) && addresses[Number(field[1])];
      return { field, message: address ? `${address}: ${message}` : message };
    }),
  );
}

export function EditDialog({ subscriber }: { subscriber: SubscriberRowFragment }): ReactNode {
  const { id, name, components, groups, minSeverity } = subscriber;
  const form = useApiForm({
    initialValues: { name: name ?? '', components, groups, minSeverity, topics: subscriber.topics },
    submit: ({ components, groups }, { changes }) => {
      // Someone whose chosen components were all deleted must not be widened to everything by a change of name.
      const followed = changes.components || changes.groups ? { components, groups } : {};
      return mutate(SubscriberUpdate, { subscriber: id, ...changes, ...followed });
    },
  });
  return (
    <FormDialog title={`Edit ${nameOf(subscriber)}`} form={form} submitLabel="Save">
      <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />
      <FilterFields inputProps={form.getInputProps} />
    </FormDialog>
  );
}

function FilterFields({ inputProps }: { inputProps: (field: keyof Filters) => object }): ReactNode {
  const { notation } = useProject();
  const { components = [], componentGroups = [] } = useProjectQuery(LayoutQuery).data ?? {};
  return (
    <>
      {componentGroups.length > 0 && (
        <MultiSelect
          label="Groups"
          description="Includes components that are added to them later."
          data={optionsByKey(componentGroups)}
          searchable
          {...inputProps('groups')}
        />
      )}
      {components.length > 0 && (
        <MultiSelect
          label="Components"
          description="With no group or component chosen, they hear of all."
          data={optionsByKey(components)}
          searchable
          {...inputProps('components')}
        />
      )}
      <NativeSelect
        label="Minimum severity"
        data={optionsOf(severities(notation))}
        {...inputProps('minSeverity')}
      />
      <Checkbox.Group label="Topics" {...inputProps('topics')}>
        <Group gap="sm" mt="xs">
          {optionsOf(topics).map((option) => (
            <Checkbox key={option.value} {...option} />
          ))}
        </Group>
      </Checkbox.Group>
    </>
  );
}
