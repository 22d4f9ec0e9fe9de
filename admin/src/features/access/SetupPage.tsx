import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import { Doorway } from '../../shell/Doorway.tsx';
import { restartAt } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { NewPasswordInput } from './NewPasswordInput.tsx';
import { useLinkToken } from './link.ts';

const FirstAdminCreate = graphql(`
  mutation FirstAdminCreate($input: FirstAdminCreateInput!) {
    firstAdminCreate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export default function SetupPage(): ReactNode {
  const token = useLinkToken();
  const form = useApiForm({
    initialValues: { name: '', email: '', password: '' },
    submit: (values) => mutate(FirstAdminCreate, { ...values, token }),
  });
  return (
    <Doorway title="Welcome to Belfry" description="Create the first admin. This link works once.">
      <Form form={form} submitLabel="Create admin" guarded={false} onDone={() => restartAt('/')}>
        <TextInput label="Name" autoComplete="name" autoFocus {...form.getInputProps('name')} />
        <TextInput label="E-mail" type="email" autoComplete="username" {...form.getInputProps('email')} />
        <NewPasswordInput label="Password" {...form.getInputProps('password')} />
      </Form>
    </Doorway>
  );
}
