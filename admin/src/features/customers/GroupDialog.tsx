import { Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import type { CustomerGroupCreateInput } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { changesTo } from '../../ui/edits.ts';
import { keyFor } from '../../ui/keys.ts';
import { itemsIn } from '../../ui/typed-list.ts';
import { useApiForm } from '../../ui/useApiForm.ts';
import { type CustomerGroup, CustomerGroupCreate, CustomerGroupUpdate } from './operations.ts';

type Values = Record<'name' | 'key' | 'addresses' | 'domains' | 'claims', string>;

function detailsOf(values: Values): Omit<CustomerGroupCreateInput, 'project' | 'key'> {
  return {
    name: values.name,
    addresses: itemsIn(values.addresses),
    domains: itemsIn(values.domains),
    claims: values.claims.match(/\S.*/g) ?? [],
  };
}

export function GroupDialog({ group }: { group?: CustomerGroup }): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm<Values>({
    initialValues: {
      name: group?.name ?? '',
      key: '',
      addresses: group?.addresses.join('\n') ?? '',
      domains: group?.domains.join('\n') ?? '',
      claims: group?.claims.join('\n') ?? '',
    },
    submit: (values, { before }) =>
      group
        ? mutate(CustomerGroupUpdate, {
            ...changesTo(detailsOf(before), detailsOf(values)),
            project,
            customerGroup: group.key,
          })
        : mutate(CustomerGroupCreate, {
            ...detailsOf(values),
            project,
            key: values.key || keyFor(values.name),
          }),
  });
  const lines = { autosize: true, minRows: 2, maxRows: 8 };
  return (
    <FormDialog title={group ? `Edit ${group.name}` : 'Add customer group'} form={form} submitLabel="Save">
      <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />
      {!group && (
        <TextInput
          label="Key"
          description="Its name in the API. It cannot be changed later."
          placeholder={keyFor(form.values.name)}
          {...form.getInputProps('key')}
        />
      )}
      <Textarea
        label="Addresses"
        description="One on each line. They are also the group's contacts."
        placeholder="ops@acme.example"
        {...lines}
        {...form.getInputProps('addresses')}
      />
      <Textarea
        label="Domains"
        description="Every address at these belongs to the group. Subdomains are not covered."
        placeholder="acme.example"
        {...lines}
        {...form.getInputProps('domains')}
      />
      <Textarea
        label="Sign-on claims"
        description="One on each line, as name=value. A viewer who signs on with any of them belongs to the group."
        placeholder="org=acme"
        {...lines}
        {...form.getInputProps('claims')}
      />
    </FormDialog>
  );
}
