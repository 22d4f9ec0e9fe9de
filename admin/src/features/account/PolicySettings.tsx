import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import { Form } from '../../ui/Form.tsx';
import { Panel } from '../../ui/Page.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import type { Policy } from '../access/policy.ts';

const SignInPolicySet = graphql(`
  mutation SignInPolicySet($input: SignInPolicySetInput!) {
    signInPolicySet(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export function PolicySettings({ passwords, codesRequired, signOnUrl }: Policy): ReactNode {
  const form = useApiForm({
    initialValues: { passwords, codesRequired },
    stored: true,
    submit: (_values, { changes }) => mutate(SignInPolicySet, changes),
    done: 'The rules for signing in are saved.',
  });
  return (
    <Panel title="How everyone signs in" description="As the owner, you decide this for all projects.">
      <Form form={form} submitLabel="Save rules">
        <Checkbox
          label="Require one-time codes with passwords"
          description="Members who have no authenticator app must set one up before they can go on working."
          {...form.getInputProps('codesRequired', { type: 'checkbox' })}
        />
        {signOnUrl && (
          <Checkbox
            label="Allow passwords"
            description='Turning this off signs out everyone who used one. If the provider is ever down, "belfry members sign-in-link" lets you in.'
            {...form.getInputProps('passwords', { type: 'checkbox' })}
          />
        )}
      </Form>
    </Panel>
  );
}
