import { Anchor, Group, PasswordInput, Stack, TextInput, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import { signOut } from '../../shell/AccountMenu.tsx';
import { useSession } from '../../shell/session.ts';
import { Slot } from '../../shell/Slot.tsx';
import { ActionButton } from '../../ui/action.tsx';
import { DialogHost } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Page.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { NewPasswordInput } from '../access/NewPasswordInput.tsx';

const ProfileUpdate = graphql(`
  mutation ProfileUpdate($input: ProfileUpdateInput!) {
    profileUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const PasswordChange = graphql(`
  mutation PasswordChange($input: PasswordChangeInput!) {
    passwordChange(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function AccountPage(): ReactNode {
  const { me, projects } = useSession();
  const hasConsole = me.owner || projects.length > 0;
  useDocumentTitle('Your account · Belfry');
  return (
    <Stack component="main" maw={760} mx="auto" p="md" py="xl" gap="lg">
      <Group justify="space-between" align="flex-end">
        <div>
          {hasConsole && (
            <Anchor component={Link} to="/" size="sm">
              ← Console
            </Anchor>
          )}
          <Title order={1}>Your account</Title>
        </div>
        <ActionButton variant="default" run={signOut}>
          Sign out
        </ActionButton>
      </Group>
      {!hasConsole && (
        <Notice tone="note" title="You are in no project.">
          Ask an admin for an invitation.
        </Notice>
      )}
      <Profile />
      <Slot name="account" props={{}} />
      <Password />
      <DialogHost />
    </Stack>
  );
}

function Profile(): ReactNode {
  const { me } = useSession();
  const form = useApiForm({
    initialValues: { name: me.name },
    submit: (values) => mutate(ProfileUpdate, values),
    done: 'Your name is saved.',
  });
  return (
    <Panel title="Profile" description={`You sign in as ${me.email}.`}>
      <Form form={form} submitLabel="Save name">
        <TextInput label="Name" autoComplete="name" {...form.getInputProps('name')} />
      </Form>
    </Panel>
  );
}

function Password(): ReactNode {
  const form = useApiForm({
    initialValues: { password: '', newPassword: '' },
    clears: true,
    submit: (values) => mutate(PasswordChange, values),
    done: 'Your password is changed.',
  });
  return (
    <Panel title="Password" description="Changing it signs you out everywhere else.">
      <Form form={form} submitLabel="Change password" guarded={false}>
        <PasswordInput
          label="Present password"
          autoComplete="current-password"
          {...form.getInputProps('password')}
        />
        <NewPasswordInput label="New password" {...form.getInputProps('newPassword')} />
      </Form>
    </Panel>
  );
}
