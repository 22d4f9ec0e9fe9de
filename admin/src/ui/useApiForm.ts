import { useForm, type UseFormReturnType } from '@mantine/form';
import { notifications } from '@mantine/notifications';
import { useState } from 'react';
import { explain } from '../api/errors.ts';
import { Refusal, type UserError } from '../api/mutate.ts';

interface Options<Values> {
  /** Named as in the mutation's input, so that each of its `userErrors` finds its field. */
  initialValues: Values;
  submit: (values: Values) => Promise<unknown>;
  /** Said once it has worked. */
  done?: string;
  /** Where a field's name differs from the input's: the form's path for an error's. */
  fieldOf?: (path: string[]) => string[];
}

export interface FormState {
  /** What went wrong that belongs to no field. */
  problem: string | null;
  submitting: boolean;
  isDirty: () => boolean;
  /** Answers whether it worked. */
  send: (element: HTMLFormElement) => Promise<boolean>;
}

export type ApiForm<Values> = UseFormReturnType<Values> & FormState;

/** The state of a `Form`. The API does the checking, so that no rule is written twice. */
export function useApiForm<Values extends object>(options: Options<Values>): ApiForm<Values> {
  const { initialValues, submit, done, fieldOf = (path) => path } = options;
  const form = useForm<Values>({ initialValues });
  const [problem, setProblem] = useState<string | null>(null);

  function show(errors: UserError[], element: HTMLFormElement): void {
    const inputs = [...element.querySelectorAll<HTMLElement>('[data-path]')];
    const placed = errors.map(({ field, message }) => {
      const path = `${fieldOf(field ?? []).join('.')}.`;
      return { message, input: inputs.findLast((input) => path.startsWith(`${input.dataset.path}.`)) };
    });
    const messagesAt = (input?: HTMLElement): string =>
      placed
        .flatMap((error) => (error.input === input ? [error.message] : []))
        .slice(0, 5)
        .join(' ');
    const wrong = inputs.filter(messagesAt);
    form.setErrors(Object.fromEntries(wrong.map((input) => [input.dataset.path!, messagesAt(input)])));
    setProblem(messagesAt(undefined) || null);
    wrong[0]?.focus();
  }

  async function send(element: HTMLFormElement): Promise<boolean> {
    form.setSubmitting(true);
    form.clearErrors();
    setProblem(null);
    try {
      await submit(form.getValues());
      form.resetDirty();
      if (done) notifications.show({ message: done });
      return true;
    } catch (error) {
      show(error instanceof Refusal ? error.userErrors : [{ message: explain(error) }], element);
      return false;
    } finally {
      form.setSubmitting(false);
    }
  }

  return { ...form, problem, send };
}
