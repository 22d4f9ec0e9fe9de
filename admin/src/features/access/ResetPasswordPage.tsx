import { Anchor, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { useApiQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { Doorway } from '../../shell/Doorway.tsx';
import { restartAt } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { CodeInput, useCodePrompt } from './code.tsx';
import { NewPasswordInput } from './NewPasswordInput.tsx';
import { useLinkToken } from './link.ts';

const PasswordResetByMail = graphql(`
  query PasswordResetByMail {
    passwordResetByMail
  }
`);

const PasswordResetRequest = graphql(`
  mutation PasswordResetRequest($input: PasswordResetRequestInput!) {
    passwordResetRequest(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const PasswordReset = graphql(`
  mutation PasswordReset($input: PasswordResetInput!) {
    passwordReset(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function ResetPasswordPage(): ReactNode {
  const token = useLinkToken();
  return token ? <ChoosePassword token={token} /> : <AskForLink />;
}

function AskForLink(): ReactNode {
  const { data } = useApiQuery(PasswordResetByMail, {});
  const [asked, setAsked] = useState(false);
  const form = useApiForm({
    initialValues: { email: '' },
    submit: (values) => mutate(PasswordResetRequest, values),
  });
  return (
    <Doorway title="Reset your password">
      {data?.passwordResetByMail === false ? (
        <Notice tone="note" title="This installation cannot mail you a link.">
          Ask whoever runs Belfry to make one with <code>belfry members reset-password</code>.
        </Notice>
      ) : asked ? (
        <Notice tone="good" title="Check your mail.">
          If this address has an account, a link is on its way. If none comes, whoever runs Belfry can make
          one with <code>belfry members reset-password</code>.
        </Notice>
      ) : (
        <Form form={form} submitLabel="Send a link" guarded={false} onDone={() => setAsked(true)}>
          <TextInput
            label="E-mail"
            type="email"
            autoComplete="username"
            autoFocus
            {...form.getInputProps('email')}
          />
        </Form>
      )}
      <Anchor component={Link} to="/sign-in" size="sm">
        Back to signing in
      </Anchor>
    </Doorway>
  );
}

function ChoosePassword({ token }: { token: string }): ReactNode {
  const { asked, askIfNeeded } = useCodePrompt();
  const form = useApiForm({
    initialValues: { password: '', code: '' },
    submit: (values) => mutate(PasswordReset, { ...values, token }).catch(askIfNeeded),
  });
  return (
    <Doorway title="Choose a password" description="This signs you out everywhere else.">
      <Form form={form} submitLabel="Save and sign in" guarded={false} onDone={() => restartAt('/')}>
        <NewPasswordInput label="New password" autoFocus {...form.getInputProps('password')} />
        {asked && <CodeInput {...form.getInputProps('code')} />}
      </Form>
      <Anchor component={Link} to="/reset-password" size="sm">
        Ask for a new link
      </Anchor>
    </Doorway>
  );
}
