import { PasswordInput, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { useApiQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { Doorway } from '../../shell/Doorway.tsx';
import { restartAt } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { ForgotPassword } from './ForgotPassword.tsx';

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

export default function SignInPage(): ReactNode {
  const [params] = useSearchParams();
  const { data } = useApiQuery(SetupNeeded, {});
  const form = useApiForm({
    initialValues: { email: '', password: '' },
    submit: (values) => mutate(SignIn, values),
  });

  if (data?.setupNeeded) {
    return (
      <Doorway
        title="No admin yet"
        description="Open the one-time link that Belfry printed as it started. It creates the first admin."
      />
    );
  }
  return (
    <Doorway title="Sign in">
      <Form
        form={form}
        submitLabel="Sign in"
        guarded={false}
        onDone={() => restartAt(params.get('next') ?? '/')}
      >
        <TextInput
          label="E-mail"
          type="email"
          autoComplete="username"
          autoFocus
          {...form.getInputProps('email')}
        />
        <PasswordInput label="Password" autoComplete="current-password" {...form.getInputProps('password')} />
      </Form>
      <ForgotPassword />
    </Doorway>
  );
}
