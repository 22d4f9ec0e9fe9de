import { PasswordInput, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { useApiQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { signOut } from '../../shell/AccountMenu.tsx';
import { Doorway } from '../../shell/Doorway.tsx';
import { restartAt } from '../../shell/session.ts';
import { ActionButton } from '../../ui/action.tsx';
import { Form } from '../../ui/Form.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { CodeInput, useCodePrompt } from './code.tsx';
import { CodeSetup, RecoveryCodes } from './CodeSetup.tsx';
import { ForgotPassword } from './ForgotPassword.tsx';
import { useLinkToken } from './link.ts';
import { type Policy, useSignInPolicy } from './policy.ts';
import { SignOnButton } from './SignOnButton.tsx';

const SetupNeeded = graphql(`
  query SetupNeeded {
    setupNeeded
  }
`);

const SignIn = graphql(`
  mutation SignIn($input: SignInInput!) {
    signIn(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const SignInByLink = graphql(`
  mutation SignInByLink($input: SignInByLinkInput!) {
    signInByLink(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function SignInPage(): ReactNode {
  const next = useSearchParams()[0].get('next') ?? '/';
  const token = useLinkToken();
  const { data } = useApiQuery(SetupNeeded, {});
  const result = useSignInPolicy();

  if (token) return <ByLink token={token} />;
  if (data?.setupNeeded) {
    return (
      <Doorway
        title="No admin yet"
        description="Open the one-time link that Belfry printed as it started. It creates the first admin."
      />
    );
  }
  return <Loaded result={result}>{(policy) => <Ways policy={policy} next={next} />}</Loaded>;
}

function Ways({ policy, next }: { policy: Policy; next: string }): ReactNode {
  // As it was on arrival: the need ends before the recovery codes have been shown.
  const [codeSetupNeeded] = useState(policy.codeSetupNeeded);
  if (codeSetupNeeded) return <RequiredCodes next={next} />;
  return (
    <Doorway title="Sign in">
      <SignOnButton policy={policy} next={next} />
      {policy.passwords && <ByPassword next={next} />}
    </Doorway>
  );
}

function ByPassword({ next }: { next: string }): ReactNode {
  const { asked, askIfNeeded } = useCodePrompt();
  const form = useApiForm({
    initialValues: { email: '', password: '', code: '' },
    submit: (values) => mutate(SignIn, values).catch(askIfNeeded),
  });
  return (
    <>
      <Form form={form} submitLabel="Sign in" guarded={false} onDone={() => restartAt(next)}>
        <TextInput
          label="E-mail"
          type="email"
          autoComplete="username"
          autoFocus
          {...form.getInputProps('email')}
        />
        <PasswordInput label="Password" autoComplete="current-password" {...form.getInputProps('password')} />
        {asked && <CodeInput {...form.getInputProps('code')} />}
      </Form>
      <ForgotPassword />
    </>
  );
}

function ByLink({ token }: { token: string }): ReactNode {
  const form = useApiForm({ initialValues: {}, submit: () => mutate(SignInByLink, { token }) });
  return (
    <Doorway title="Sign in by link" description="This link works once, and signs you in for a day.">
      <Form form={form} submitLabel="Sign in" guarded={false} onDone={() => restartAt('/')} />
    </Doorway>
  );
}

function RequiredCodes({ next }: { next: string }): ReactNode {
  const [recoveryCodes, setRecoveryCodes] = useState<string[] | null>(null);
  return (
    <Doorway
      title="Set up one-time codes"
      description="Here, a password needs a code from an authenticator app with it."
    >
      {recoveryCodes ? (
        <RecoveryCodes codes={recoveryCodes} onDone={() => restartAt(next)} />
      ) : (
        <>
          <CodeSetup onEnabled={setRecoveryCodes} />
          <ActionButton variant="default" run={signOut} style={{ alignSelf: 'start' }}>
            Sign out
          </ActionButton>
        </>
      )}
    </Doorway>
  );
}
