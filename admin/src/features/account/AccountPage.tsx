import { Anchor, Button, Group, PasswordInput, Stack, TextInput, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { useApiQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { signOut } from '../../shell/AccountMenu.tsx';
import { useSession } from '../../shell/session.ts';
import { Slot } from '../../shell/Slot.tsx';
import { ActionButton } from '../../ui/action.tsx';
import { DialogHost } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { CodeInput, useCodePrompt } from '../access/code.tsx';
import { NewPasswordInput } from '../access/NewPasswordInput.tsx';
import { useSignInPolicy } from '../access/policy.ts';
import { signOnHref } from '../access/SignOnButton.tsx';
import { OneTimeCodes } from './OneTimeCodes.tsx';
import { PersonalKeys } from './PersonalKeys.tsx';
import { PolicySettings } from './PolicySettings.tsx';
import { Sessions } from './Sessions.tsx';

const Account = graphql(`
  query Account {
    account {
      hasPassword
      linked
      recoveryCodesLeft
      sessions {
        id
        method
        startedAt
        ip
        userAgent
        current
      }
    }
  }
`);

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
      <WaysIn />
      <PersonalKeys />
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

function WaysIn(): ReactNode {
  const { me } = useSession();
  const policy = useSignInPolicy().data;
  const { data, error } = useApiQuery(Account, {});
  return (
    <Loaded result={{ data: policy && data && { policy, ...data }, error }}>
      {({ policy, account }) => (
        <>
          {policy.signOnUrl && <SignOn url={policy.signOnUrl} linked={account.linked} />}
          {policy.passwords && account.hasPassword && (
            <>
              <Password />
              <OneTimeCodes left={account.recoveryCodesLeft} required={policy.codesRequired} />
            </>
          )}
          <Sessions sessions={account.sessions} />
          {me.owner && <PolicySettings {...policy} />}
        </>
      )}
    </Loaded>
  );
}

function SignOn({ url, linked }: { url: string; linked: boolean }): ReactNode {
  return (
    <Panel
      title="Single sign-on"
      description={
        linked
          ? "Your account is linked to your company's provider."
          : "Sign on at your company's provider with the same address. If you do so from here, you keep your password."
      }
      actions={
        !linked && (
          <Button variant="default" component="a" href={signOnHref(url, '/account')}>
            Link your account
          </Button>
        )
      }
    />
  );
}

function Password(): ReactNode {
  const { asked, askIfNeeded } = useCodePrompt();
  const form = useApiForm({
    initialValues: { password: '', newPassword: '', code: '' },
    clears: true,
    submit: (values) => mutate(PasswordChange, values).catch(askIfNeeded),
    done: 'Your password is changed.',
  });
  return (
    <Panel
      title="Password"
      description="Changing it signs you out everywhere else, and revokes your personal keys."
    >
      <Form form={form} submitLabel="Change password" guarded={false}>
        <PasswordInput
          label="Present password"
          autoComplete="current-password"
          {...form.getInputProps('password')}
        />
        <NewPasswordInput label="New password" {...form.getInputProps('newPassword')} />
        {asked && <CodeInput {...form.getInputProps('code')} />}
      </Form>
    </Panel>
  );
}
