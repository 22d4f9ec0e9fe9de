import { Button, Code, NativeSelect, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { endpoint } from '../../api/client.ts';
import { mutate } from '../../api/mutate.ts';
import { useApiQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { destructive, FormDialog, openDialog } from '../../ui/Dialog.tsx';
import { Aside, Panel } from '../../ui/Page.tsx';
import { SecretDialog } from '../../ui/SecretDialog.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { optionsOf } from '../../ui/vocabulary.ts';
import { Expiry, ExpirySelect, LastUse } from '../api-keys/expiry.tsx';

const OwnKeys = graphql(`
  query OwnKeys {
    personalKeys {
      id
      name
      hint
      readOnly
      proposesOnly
      paused
      lastUsedAt
      expiresAt
    }
  }
`);

const PersonalKeyCreate = graphql(`
  mutation PersonalKeyCreate($input: PersonalKeyCreateInput!) {
    personalKeyCreate(input: $input) {
      token
      userErrors {
        ...Mistake
      }
    }
  }
`);

const PersonalKeyRevoke = graphql(`
  mutation PersonalKeyRevoke($input: PersonalKeyRevokeInput!) {
    personalKeyRevoke(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const powers = {
  read: { label: 'Only read', meaning: 'It sees what you see, and changes nothing.' },
  propose: { label: 'Read and propose', meaning: 'Its public changes wait until a responder approves them.' },
  act: { label: 'Read and change', meaning: 'It publishes and changes all that you can, without asking.' },
};

export function PersonalKeys(): ReactNode {
  const result = useApiQuery(OwnKeys, {});
  return (
    <Panel
      title="Personal keys"
      description="With a key, a script or an AI agent acts as you, in all your projects."
      actions={
        <Button variant="default" onClick={() => openDialog(<CreateDialog />)}>
          Create key
        </Button>
      }
    >
      <Loaded result={result}>
        {({ personalKeys }) => (
          <DataTable
            label="Personal keys"
            rows={personalKeys}
            columns={{
              Key: ({ name, hint }) => (
                <>
                  <strong>{name}</strong>
                  <Aside>Ends in {hint}</Aside>
                </>
              ),
              Can: ({ readOnly, proposesOnly }) =>
                powers[readOnly ? 'read' : proposesOnly ? 'propose' : 'act'].label,
              Use: ({ paused, lastUsedAt, expiresAt }) => (
                <>
                  {paused && (
                    <>
                      <Badge label="Paused" tone="bad" />
                      <Aside>{paused}</Aside>
                    </>
                  )}
                  <LastUse at={lastUsedAt} />
                  <Expiry at={expiresAt} />
                </>
              ),
            }}
            menu={{
              name: ({ name }) => name,
              actions: ({ id, name }) => [
                destructive('Revoke', {
                  title: `Revoke ${name}?`,
                  consequence: 'Whatever uses this key stops working at once.',
                  run: () => mutate(PersonalKeyRevoke, { personalKey: id }),
                }),
              ],
            }}
            empty={
              <Text size="sm" p="md">
                You have no keys.
              </Text>
            }
          />
        )}
      </Loaded>
    </Panel>
  );
}

function showKey({ token }: { token: string | null }): void {
  openDialog(
    <SecretDialog title="Your personal key" secret={token!}>
      Send it as <Code>Authorization: Bearer KEY</Code>: an agent to{' '}
      <Code>{new URL('mcp', endpoint).href}</Code>, and a script to <Code>{endpoint}</Code>.
    </SecretDialog>,
  );
}

function CreateDialog(): ReactNode {
  const form = useApiForm<{ name: string; power: keyof typeof powers; expiresAt: string }>({
    initialValues: { name: '', power: 'propose', expiresAt: '' },
    submit: ({ name, power, expiresAt }) =>
      mutate(PersonalKeyCreate, {
        name,
        readOnly: power === 'read',
        proposesOnly: power === 'propose',
        expiresAt: expiresAt || null,
      }).then(showKey),
  });
  return (
    <FormDialog title="Create personal key" form={form} submitLabel="Create">
      <TextInput
        label="Key name"
        description="What it is for. The team sees it beside your name."
        data-autofocus
        {...form.getInputProps('name')}
      />
      <NativeSelect
        label="It can"
        description={powers[form.values.power].meaning}
        data={optionsOf(powers)}
        {...form.getInputProps('power')}
      />
      <ExpirySelect {...form.getInputProps('expiresAt')} />
    </FormDialog>
  );
}
