import { Button, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProject } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { PagingPhoneAdd, PagingPhoneConfirm } from './operations.ts';

/** Asks for a number, and then for the code that was texted to it. */
export function PhoneForm(): ReactNode {
  const { slug: project } = useProject();
  const [texted, setTexted] = useState<string>();
  const number = useApiForm({
    initialValues: { phone: '' },
    clears: true,
    submit: async ({ phone }) => {
      await mutate(PagingPhoneAdd, { project, phone });
      setTexted(phone);
    },
  });
  const proof = useApiForm({
    initialValues: { code: '' },
    clears: true,
    done: 'Your pages now go to this phone too.',
    submit: async ({ code }) => {
      await mutate(PagingPhoneConfirm, { project, code });
      setTexted(undefined);
    },
  });

  if (!texted)
    return (
      <Form key="number" form={number} submitLabel="Text me a code" guarded={false}>
        <TextInput
          label="Mobile number"
          description="With its country code."
          type="tel"
          placeholder="+12025550101"
          {...number.getInputProps('phone')}
        />
      </Form>
    );
  const back = (
    <Button variant="default" onClick={() => setTexted(undefined)}>
      Start again
    </Button>
  );
  return (
    <Form key="proof" form={proof} submitLabel="Confirm" guarded={false} actions={back}>
      <TextInput
        label="Code"
        description={`It was texted to ${texted}, and works for 15 minutes.`}
        inputMode="numeric"
        autoComplete="one-time-code"
        autoFocus
        {...proof.getInputProps('code')}
      />
    </Form>
  );
}
