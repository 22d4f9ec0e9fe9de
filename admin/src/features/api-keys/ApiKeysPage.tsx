import { Button, Checkbox, Code, TextInput } from '@mantine/core';
import { IconKey } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { endpoint } from '../../api/client.ts';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { Role } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { destructive, FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { Page } from '../../ui/Page.tsx';
import { SecretDialog } from '../../ui/SecretDialog.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { roles } from '../../ui/vocabulary.ts';
import { RoleSelect } from '../members/RoleSelect.tsx';
import { Expiry, ExpirySelect, LastUse } from './expiry.tsx';

const ServiceAccounts = graphql(`
  query ServiceAccounts($slug: String!) {
    project(slug: $slug) {
      serviceAccounts {
        id
        name
        role
        readOnly
        proposesOnly
        keys {
          id
          hint
          lastUsedAt
          expiresAt
        }
      }
    }
  }
`);

const ServiceAccountCreate = graphql(`
  mutation ServiceAccountCreate($input: ServiceAccountCreateInput!) {
    serviceAccountCreate(input: $input) {
      token
      userErrors {
        ...Mistake
      }
    }
  }
`);

const ServiceAccountDelete = graphql(`
  mutation ServiceAccountDelete($input: ServiceAccountInput!) {
    serviceAccountDelete(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const ApiKeyCreate = graphql(`
  mutation ApiKeyCreate($input: ServiceAccountInput!) {
    apiKeyCreate(input: $input) {
      token
      userErrors {
        ...Mistake
      }
    }
  }
`);

const ApiKeyRevoke = graphql(`
  mutation ApiKeyRevoke($input: ApiKeyRevokeInput!) {
    apiKeyRevoke(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function ApiKeysPage(): ReactNode {
  const result = useProjectQuery(ServiceAccounts);
  return (
    <Page
      title="API keys"
      description="A service account holds the keys of one script. It works in this project and no other, and gets no notifications."
      actions={<Button onClick={() => openDialog(<CreateDialog />)}>Create service account</Button>}
    >
      <Loaded result={result}>
        {({ serviceAccounts }) => (
          <DataTable
            label="Service accounts"
            rows={serviceAccounts}
            columns={{
              Account: ({ name }) => <strong>{name}</strong>,
              Role: ({ role, readOnly, proposesOnly }) => (
                <>
                  <Badge {...roles[role]} /> {readOnly && <Badge label="Read-only" tone="quiet" />}
                  {proposesOnly && <Badge label="Only proposes" tone="quiet" />}
                </>
              ),
              Keys: ({ keys }) =>
                keys.length === 0
                  ? 'None'
                  : keys.map(({ id, hint, lastUsedAt, expiresAt }) => (
                      <div key={id}>
                        Ends in {hint}
                        <LastUse at={lastUsedAt} />
                        <Expiry at={expiresAt} />
                      </div>
                    )),
            }}
            menu={{
              name: ({ name }) => name,
              actions: ({ id, name, keys }) => [
                {
                  label: 'Add a key',
                  run: () => openDialog(<AddKeyDialog serviceAccount={id} />),
                },
                ...keys.map((key) => ({
                  ...destructive('Revoke', {
                    title: `Revoke the key that ends in ${key.hint}?`,
                    consequence: 'Whatever uses this key stops working at once.',
                    run: () => mutate(ApiKeyRevoke, { apiKey: key.id }),
                  }),
                  label: `Revoke …${key.hint}`,
                })),
                destructive('Delete', {
                  title: `Delete ${name}?`,
                  consequence: 'All its keys stop working at once.',
                  run: () => mutate(ServiceAccountDelete, { serviceAccount: id }),
                }),
              ],
            }}
            empty={
              <Empty icon={IconKey} title="No API keys yet">
                With a key, your monitoring or deploy script can publish incidents.
              </Empty>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}

function showKey({ token }: { token: string | null }): void {
  openDialog(
    <SecretDialog title="Your API key" secret={token!}>
      Send it to <Code>{endpoint}</Code> as <Code>Authorization: Bearer KEY</Code>.
    </SecretDialog>,
  );
}

function CreateDialog(): ReactNode {
  const { slug } = useProject();
  const form = useApiForm<{
    name: string;
    role: Role;
    readOnly: boolean;
    proposesOnly: boolean;
    expiresAt: string;
  }>({
    initialValues: { name: '', role: 'RESPONDER', readOnly: false, proposesOnly: false, expiresAt: '' },
    submit: (values, { idempotencyKey }) =>
      mutate(ServiceAccountCreate, {
        project: slug,
        ...values,
        expiresAt: values.expiresAt || null,
        idempotencyKey,
      }).then(showKey),
  });
  return (
    <FormDialog title="Create service account" form={form} submitLabel="Create">
      <TextInput label="Name" description="What it is for." data-autofocus {...form.getInputProps('name')} />
      <RoleSelect {...form.getInputProps('role')} />
      <ExpirySelect {...form.getInputProps('expiresAt')} />
      <Checkbox
        label="Read-only"
        description="With the admin role, it can review routing and deliveries, and change nothing."
        {...form.getInputProps('readOnly', { type: 'checkbox' })}
      />
      <Checkbox
        label="Only proposes"
        description="For an agent. Its public changes wait until a responder approves them."
        {...form.getInputProps('proposesOnly', { type: 'checkbox' })}
      />
    </FormDialog>
  );
}

function AddKeyDialog({ serviceAccount }: { serviceAccount: string }): ReactNode {
  const form = useApiForm({
    initialValues: { expiresAt: '' },
    submit: ({ expiresAt }) =>
      mutate(ApiKeyCreate, { serviceAccount, expiresAt: expiresAt || null }).then(showKey),
  });
  return (
    <FormDialog title="Add a key" form={form} submitLabel="Add">
      <ExpirySelect data-autofocus {...form.getInputProps('expiresAt')} />
    </FormDialog>
  );
}
