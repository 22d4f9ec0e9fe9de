import { Group, Stack } from '@mantine/core';
import { useId, type KeyboardEvent, type ReactNode } from 'react';
import { BusyButton } from './BusyButton.tsx';
import { Notice } from './Notice.tsx';
import { useSubmitNote } from './SubmitNote.tsx';
import classes from './ui.module.css';
import type { FormState } from './useApiForm.ts';

/** In these, Enter is pressed to choose something. */
const PICKERS =
  'select, input:is([aria-haspopup], [type="checkbox"], [type="radio"], [type^="date"], [type="time"])';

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
  const { element, problem, submitting } = form;
  const note = useSubmitNote();
  const noteId = useId();

  async function submit(): Promise<void> {
    if (!submitting && (await form.send())) onDone?.();
  }

  return (
    <form
      ref={element}
      noValidate
      data-unsaved={guarded && form.isDirty() && !submitting}
      onKeyDown={ignoreStrayEnter}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <Stack>
        {children}
        <Stack className={tall ? classes.pinned : undefined}>
          {problem && <Notice tone="bad">{problem}</Notice>}
          <Group gap="xs" mt={4}>
            <BusyButton
              type="submit"
              color={danger ? 'red' : undefined}
              loading={submitting}
              classNames={note ? { root: classes.noted, label: classes.notedLabel } : undefined}
              aria-describedby={note && noteId}
            >
              {submitLabel}
              {note && (
                <small id={noteId} aria-hidden>
                  {note}
                </small>
              )}
            </BusyButton>
            {actions}
          </Group>
        </Stack>
      </Stack>
    </form>
  );
}

/** Enter submits from a line of text or from the button, but never from a picker, nor by being held down. */
function ignoreStrayEnter(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const isStray = target.matches(PICKERS) || (event.repeat && target.matches('input, button'));
  if (event.key === 'Enter' && isStray) event.preventDefault();
}
