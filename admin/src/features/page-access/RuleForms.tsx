import { Button, Checkbox, PasswordInput, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProject } from '../../shell/session.ts';
import { confirmFirst } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { itemsIn } from '../../ui/typed-list.ts';
import { useApiForm } from '../../ui/useApiForm.ts';
import { PageAccessSet, type StoredAccess } from './operations.ts';

const listField = { autosize: true, minRows: 2, maxRows: 10, spellCheck: false };

export function ListsForm({ viewerRules: rules }: StoredAccess): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm({
    initialValues: {
      addresses: rules.addresses.join('\n'),
      domains: rules.domains.join('\n'),
      networks: rules.networks.join('\n'),
    },
    submit: ({ addresses, domains, networks }) =>
      mutate(PageAccessSet, {
        project,
        addresses: itemsIn(addresses),
        domains: itemsIn(domains),
        networks: itemsIn(networks),
      }),
    stored: true,
    done: 'Lists saved.',
  });
  return (
    <Form form={form} submitLabel="Save lists">
      <Textarea
        label="Addresses"
        description="One on each line."
        {...listField}
        {...form.getInputProps('addresses')}
      />
      <Textarea
        label="Domains"
        description="Every address at these domains, but not at their subdomains."
        placeholder="example.com"
        {...listField}
        {...form.getInputProps('domains')}
      />
      <Textarea
        label="Networks"
        description="Nobody has to sign in from these. Behind a proxy, BELFRY_TRUST_PROXY must name that proxy."
        placeholder="203.0.113.0/24"
        {...listField}
        {...form.getInputProps('networks')}
      />
    </Form>
  );
}

export function SignOnForm({ viewerRules: { signOn, redirectUrl } }: StoredAccess): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm({
    initialValues: {
      issuer: signOn?.issuer ?? '',
      clientId: signOn?.clientId ?? '',
      clientSecret: '',
      admitsAll: signOn?.admitsAll ?? false,
    },
    submit: ({ clientSecret, ...provider }) =>
      mutate(PageAccessSet, { project, signOn: { ...provider, clientSecret: clientSecret || null } }),
    fieldOf: (path) => path.slice(-1),
    stored: true,
    done: 'Provider saved.',
  });
  const remove = (): void =>
    confirmFirst({
      title: 'Remove the provider?',
      consequence:
        'Those who signed in with it are signed out, and lose their feed tokens and any access that it gave them.',
      label: 'Remove',
      run: () => mutate(PageAccessSet, { project, signOn: null }),
    });
  return (
    <Form
      form={form}
      submitLabel="Save provider"
      actions={
        signOn && (
          <Button variant="default" onClick={remove}>
            Remove provider
          </Button>
        )
      }
    >
      <TextInput
        label="Redirect URL"
        description="Register it with the provider."
        value={redirectUrl}
        readOnly
      />
      <TextInput label="Issuer" placeholder="https://login.example.com" {...form.getInputProps('issuer')} />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label="Client ID" autoComplete="off" {...form.getInputProps('clientId')} />
        <PasswordInput
          label="Client secret"
          placeholder={signOn ? 'Leave it empty to keep it' : ''}
          autoComplete="new-password"
          {...form.getInputProps('clientSecret')}
        />
      </SimpleGrid>
      <Checkbox
        label="Let in everyone whom it signs in"
        description="Only for a provider that knows just your own people. Google, for one, signs in anyone."
        {...form.getInputProps('admitsAll', { type: 'checkbox' })}
      />
    </Form>
  );
}
