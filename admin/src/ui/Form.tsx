import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from './Notice.tsx';
import type { FormState } from './useApiForm.ts';

export interface FormProps {
  form: FormState;
  submitLabel: string;
  danger?: boolean;
  /** Off for a form that is no loss to leave, such as signing in. */
  guarded?: boolean;
  /** More buttons, beside the one that submits. */
  actions?: ReactNode;
  onDone?: () => void;
  children?: ReactNode;
}

export function Form(props: FormProps): ReactNode {
  const { form, submitLabel, danger, guarded = true, actions, onDone, children } = props;

  async function submit(element: HTMLFormElement): Promise<void> {
    if (!form.submitting && (await form.send(element))) onDone?.();
  }

  return (
    <form
      noValidate
      data-unsaved={guarded && form.isDirty() && !form.submitting}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      <Stack>
        {children}
        {form.problem && <Notice tone="bad">{form.problem}</Notice>}
        <Group gap="xs" mt={4}>
          <Button type="submit" color={danger ? 'red' : undefined} loading={form.submitting}>
            {submitLabel}
          </Button>
          {actions}
        </Group>
      </Stack>
    </form>
  );
}
