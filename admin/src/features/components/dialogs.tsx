import { NativeSelect, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { ComponentCreateInput } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { keyFor } from '../../ui/keys.ts';
import { changesTo } from '../../ui/edits.ts';
import { useApiForm } from '../../ui/useApiForm.ts';
import { optionsByKey } from '../../ui/vocabulary.ts';
import { OnlyForInput } from '../customers/OnlyFor.tsx';
import { AudiencePreview } from '../insight/AudiencePreview.tsx';
import type { Component, ComponentGroup } from './layout.ts';

const ComponentCreate = graphql(`
  mutation ComponentCreate($input: ComponentCreateInput!) {
    componentCreate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const ComponentUpdate = graphql(`
  mutation ComponentUpdate($input: ComponentUpdateInput!) {
    componentUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const GroupCreate = graphql(`
  mutation GroupCreate($input: ComponentGroupCreateInput!) {
    componentGroupCreate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const GroupUpdate = graphql(`
  mutation GroupUpdate($input: ComponentGroupUpdateInput!) {
    componentGroupUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const keyHelp = 'Its name in the API. It cannot be changed later.';

export function ComponentDialog({
  component,
  groups,
}: {
  component?: Component;
  groups: ComponentGroup[];
}): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm({
    initialValues: {
      name: component?.name ?? '',
      key: '',
      description: component?.description ?? '',
      group: component?.group?.key ?? '',
      startDate: component?.startDate ?? '',
      onlyFor: component?.onlyFor ?? [],
    },
    submit: (values, { before }) => {
      const detailsOf = ({
        name,
        description,
        group,
        startDate,
        onlyFor,
      }: typeof values): Omit<ComponentCreateInput, 'project' | 'key'> => ({
        name,
        description: description || null,
        group: group || null,
        startDate: startDate || null,
        onlyFor,
      });
      const details = detailsOf(values);
      return component
        ? mutate(ComponentUpdate, {
            ...changesTo(detailsOf(before), details),
            project,
            component: component.key,
          })
        : mutate(ComponentCreate, { ...details, project, key: values.key || keyFor(values.name) });
    },
  });
  const choices = [{ value: '', label: 'None' }, ...optionsByKey(groups)];
  return (
    <FormDialog title={component ? `Edit ${component.name}` : 'Add component'} form={form} submitLabel="Save">
      <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />
      {!component && (
        <TextInput
          label="Key"
          description={keyHelp}
          placeholder={keyFor(form.values.name)}
          {...form.getInputProps('key')}
        />
      )}
      <TextInput
        label="Description"
        description="Optional. Readers see it."
        {...form.getInputProps('description')}
      />
      {groups.length > 0 && <NativeSelect label="Group" data={choices} {...form.getInputProps('group')} />}
      <OnlyForInput
        label="Who sees it"
        description="Others see neither it nor the incidents that affect it alone."
        {...form.getInputProps('onlyFor')}
      />
      <TextInput
        type="date"
        max="9999-12-31"
        label="Start date"
        description="Optional. Its uptime counts from this day. Set it if it was in service before you added it."
        {...form.getInputProps('startDate')}
      />
      {component && form.isDirty('onlyFor') && (
        <AudiencePreview
          of={{ componentUpdate: { project, component: component.key, onlyFor: form.values.onlyFor } }}
        />
      )}
    </FormDialog>
  );
}

export function GroupDialog({ group }: { group?: ComponentGroup }): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm({
    initialValues: { name: group?.name ?? '', key: '' },
    submit: ({ name, key }) =>
      group
        ? mutate(GroupUpdate, { project, name, group: group.key })
        : mutate(GroupCreate, { project, name, key: key || keyFor(name) }),
  });
  return (
    <FormDialog title={group ? `Edit ${group.name}` : 'Add group'} form={form} submitLabel="Save">
      <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />
      {!group && (
        <TextInput
          label="Key"
          description={keyHelp}
          placeholder={keyFor(form.values.name)}
          {...form.getInputProps('key')}
        />
      )}
    </FormDialog>
  );
}
