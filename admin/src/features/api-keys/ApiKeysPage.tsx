import { Button, Code, NativeSelect, TextInput } from '@mantine/core';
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
import { Aside, Page } from '../../ui/Page.tsx';
import { SecretDialog } from '../../ui/SecretDialog.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { optionsOf, roles } from '../../ui/vocabulary.ts';

const ApiKeysQuery = graphql(`
  query ApiKeys($slug: String!) {
    project(slug: $slug) {
      apiKeys {
        id
        name
        role
        hint
        createdAt
        lastUsedAt
        revokedAt
      }
    }
  }
`);

const ApiKeyCreate = graphql(`
  mutation ApiKeyCreate($input: ApiKeyCreateInput!) {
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
  const result = useProjectQuery(ApiKeysQuery);
  return (
    <Page
      title="API keys"
      description="A key lets a script work in this project, and no other."
      actions={<Button onClick={() => openDialog(<CreateDialog />)}>Create key</Button>}
    >
      <Loaded result={result}>
        {({ apiKeys }) => (
          <DataTable
            label="API keys"
            rows={apiKeys}
            columns={{
              Key: ({ name, hint }) => (
                <>
                  <strong>{name}</strong>
                  <Aside>Ends in {hint}</Aside>
                </>
              ),
              Role: ({ role, revokedAt }) =>
                revokedAt ? <Badge label="Revoked" tone="bad" /> : <Badge {...roles[role]} />,
              Created: ({ createdAt }) => <Time at={createdAt} />,
              'Last used': ({ lastUsedAt }) => (lastUsedAt ? <Time at={lastUsedAt} /> : 'Never'),
            }}
            menu={{
              name: ({ name }) => name,
              actions: ({ id, name, revokedAt }) => [
                !revokedAt &&
                  destructive('Revoke', {
                    title: `Revoke ${name}?`,
                    consequence: 'Whatever uses this key stops working at once.',
                    run: () => mutate(ApiKeyRevoke, { apiKey: id }),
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

function CreateDialog(): ReactNode {
  const { slug } = useProject();
  const form = useApiForm<{ name: string; role: Role }>({
    initialValues: { name: '', role: 'RESPONDER' },
    submit: async (values) => {
      const { token } = await mutate(ApiKeyCreate, { project: slug, ...values });
      openDialog(
        <SecretDialog title="Your API key" secret={token!}>
          Send it to <Code>{endpoint}</Code> as <Code>Authorization: Bearer KEY</Code>.
        </SecretDialog>,
      );
    },
  });
  return (
    <FormDialog title="Create key" form={form} submitLabel="Create">
      <TextInput label="Name" description="What it is for." data-autofocus {...form.getInputProps('name')} />
      <NativeSelect
        label="Role"
        description="A viewer reads, a responder also publishes incidents, and an admin also changes the set-up."
        data={optionsOf(roles)}
        {...form.getInputProps('role')}
      />
    </FormDialog>
  );
}
