import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from './Notice.tsx';
import classes from './ui.module.css';
import type { FormState } from './useApiForm.ts';

export interface FormProps {
  form: FormState;
  submitLabel: string;
  danger?: boolean;
  /** Off for a form that is no loss to leave, such as signing in. */
  guarded?: boolean;
  /** Keeps the buttons in view, for a form that may be taller than the screen. */
  tall?: boolean;
  /** More buttons, beside the one that submits. */
  actions?: ReactNode;
  onDone?: () => void;
  children?: ReactNode;
}

export function Form(props: FormProps): ReactNode {
  const { form, submitLabel, danger, guarded = true, tall, actions, onDone, children } = props;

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
        <Stack className={tall ? classes.pinned : undefined}>
          {form.problem && <Notice tone="bad">{form.problem}</Notice>}
          <Group gap="xs" mt={4}>
            <Button type="submit" color={danger ? 'red' : undefined} loading={form.submitting}>
              {submitLabel}
            </Button>
            {actions}
          </Group>
        </Stack>
      </Stack>
    </form>
  );
}
