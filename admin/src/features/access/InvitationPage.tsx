import { Anchor, PasswordInput, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { mutate } from '../../api/mutate.ts';
import { useApiQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { Doorway } from '../../shell/Doorway.tsx';
import { restartAt } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { roles } from '../../ui/vocabulary.ts';
import { CodeInput, useCodePrompt } from './code.tsx';
import { ForgotPassword } from './ForgotPassword.tsx';
import { NewPasswordInput } from './NewPasswordInput.tsx';
import { useLinkToken } from './link.ts';
import { useSignInPolicy } from './policy.ts';
import { SignOnButton } from './SignOnButton.tsx';

const OpenInvitation = graphql(`
  query OpenInvitation($token: String!) {
    me {
      email
    }
    invitation(token: $token) {
      email
      role
      projectName
      projectSlug
      hasAccount
    }
  }
`);

const InvitationAccept = graphql(`
  mutation InvitationAccept($input: InvitationAcceptInput!) {
    invitationAccept(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function InvitationPage(): ReactNode {
  const token = useLinkToken();
  const result = useApiQuery(OpenInvitation, { token });
  const policy = useSignInPolicy().data;
  const { asked, askIfNeeded } = useCodePrompt();
  const [joining, setJoining] = useState(false);
  const form = useApiForm({
    initialValues: { name: '', password: '', code: '' },
    async submit(values) {
      const { projectSlug } = result.data!.invitation!;
      setJoining(true);
      await mutate(InvitationAccept, { ...values, token }).catch((error: unknown) => {
        setJoining(false);
        askIfNeeded(error);
      });
      restartAt(`/${projectSlug}`);
    },
  });

  return (
    <Loaded result={result}>
      {({ me, invitation }) => {
        // Accepting uses the invitation up a moment before the project opens.
        if (!invitation && joining) return null;
        if (!invitation) {
          return (
            <Doorway
              title="This invitation no longer works"
              description="It has expired, or was used or withdrawn. Ask an admin for a new one."
            >
              <Anchor component={Link} to="/" size="sm">
                Go to the console
              </Anchor>
            </Doorway>
          );
        }
        const { email, role, projectName, projectSlug, hasAccount } = invitation;
        const isSignedIn = me?.email === email;
        const showsForm = isSignedIn || policy?.passwords;
        const needsPassword = showsForm && hasAccount && !isSignedIn;
        return (
          <Doorway
            title={`Join ${projectName}`}
            description={`${email} is invited, with the ${roles[role].label.toLowerCase()} role.`}
          >
            {policy && !isSignedIn && <SignOnButton policy={policy} next={`/${projectSlug}`} />}
            {showsForm && (
              <Form form={form} submitLabel="Join" guarded={false}>
                {!hasAccount && (
                  <>
                    <TextInput label="Name" autoComplete="name" autoFocus {...form.getInputProps('name')} />
                    <NewPasswordInput label="Password" {...form.getInputProps('password')} />
                  </>
                )}
                {needsPassword && (
                  <PasswordInput
                    label="Password"
                    description="This address already has an account."
                    autoComplete="current-password"
                    autoFocus
                    {...form.getInputProps('password')}
                  />
                )}
                {asked && <CodeInput {...form.getInputProps('code')} />}
              </Form>
            )}
            {needsPassword && <ForgotPassword />}
          </Doorway>
        );
      }}
    </Loaded>
  );
}
