import { useForm, type UseFormReturnType } from '@mantine/form';
import { notifications } from '@mantine/notifications';
import { createContext, type RefObject, use, useEffect, useRef, useState } from 'react';
import { refresh } from '../api/client.ts';
import { explain, mistakesIn } from '../api/errors.ts';
import { LostAnswer, Refusal, type UserError } from '../api/mutate.ts';
import { reportFailure } from './action.tsx';
import { carryOver, changesTo } from './edits.ts';
import { halfTyped, inOneText, inputAt, inputsIn, namingField, notReady, reveal } from './mistakes.ts';

const CHANGED_ELSEWHERE =
  'This was changed elsewhere while you were editing. Save again to replace that, or reload to see it.';
const ARRIVED_AFTER_ALL =
  'Your earlier try did go through, without what you have changed since. Submit again only to send this as well.';

export interface Submission<Values> {
  /** What the person changed. An edit that sends only this cannot undo someone else's. */
  changes: Partial<Values>;
  /** The values that they started from. */
  before: Values;
  /** It stays the same until the form has gone through, so trying again tells nobody twice. */
  idempotencyKey: string;
}

interface Options<Values> {
  /** Named as in the mutation's input, so that each of its `userErrors` finds its field. */
  initialValues: Values;
  submit: (values: Values, submission: Submission<Values>) => Promise<unknown>;
  /** Said once it has worked. */
  done?: string;
  /** Where a field's name differs from the input's: the form's path for an error's. */
  fieldOf?: (path: string[]) => string[];
  /**
   * `initialValues` come from a query on the screen. Untouched fields follow it, and it is asked again before
   * saving. Afterwards the form shows what is stored, which empties its write-only fields.
   */
  stored?: boolean;
  /** It goes back to `initialValues` once it has worked, ready for the next entry. */
  clears?: boolean;
  /** Another form whose values it sends too, and which shows the mistakes in them. */
  tries?: FormState;
}

export interface FormState {
  element: RefObject<HTMLFormElement | null>;
  /** What went wrong that belongs to no field. */
  problem: string | null;
  submitting: boolean;
  isDirty: () => boolean;
  /** Answers whether it worked. */
  send: () => Promise<boolean>;
  /** Shows each mistake at its field, and answers with those that have none here. */
  point: (mistakes: UserError[]) => UserError[];
}

export type ApiForm<Values> = UseFormReturnType<Values> & FormState;

/** The default of `stored`: true in a dialog that follows the page behind it. */
export const StoredContext = createContext(false);

/** `submit` throws this when it has saved nothing and asks for a second press. The edits stay unsaved. */
export class AskedFirst extends Error {
  override message = 'Nothing was saved, because the change needs your confirmation.';
}

/** The state of a `Form`. The API does the checking, so that no rule is written twice. */
export function useApiForm<Values extends object>(options: Options<Values>): ApiForm<Values> {
  const { initialValues, submit, done, fieldOf = (path) => path, clears, tries } = options;
  const isInLiveDialog = use(StoredContext);
  const stored = options.stored ?? isInLiveDialog;
  const form = useForm<Values>({ initialValues });
  const element = useRef<HTMLFormElement>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [idempotencyKey, setIdempotencyKey] = useState(newIdempotencyKey);
  // The values of a try that may have gone through. A change to what is stored may then be its own.
  const [unanswered, setUnanswered] = useState<Values | null>(null);
  const latest = useRef(initialValues);
  const clashes = useRef<string[][]>([]);

  useEffect(() => {
    latest.current = initialValues;
    if (stored && !form.submitting && !unanswered) follow();
  });

  /** Moves the form to the latest `initialValues`, keeping what has been typed since it held `base`. */
  function startOver(base: Values): string[][] {
    const merged = carryOver(base, form.getValues(), latest.current);
    // Unlike `setValues`, a reset also drops the fields that the new values lack.
    form.setInitialValues(merged.values);
    form.reset();
    form.setInitialValues(latest.current);
    return merged.clashes;
  }

  function follow(): void {
    const base = form.getInitialValues();
    if (Object.keys(changesTo(base, latest.current)).length > 0) clashes.current.push(...startOver(base));
  }

  async function catchUp(): Promise<void> {
    await refresh();
    // React draws the answers first.
    await new Promise((resolve) => setTimeout(resolve));
    follow();
    const fields = clashes.current.splice(0).filter((path) => form.isDirty(path.join('.')));
    if (fields.length > 0)
      throw new OwnRefusal(fields.map((field) => ({ field, message: CHANGED_ELSEWHERE })));
  }

  function point(mistakes: UserError[], pathOf = fieldOf): UserError[] {
    const inputs = inputsIn(element.current);
    const at = (input?: HTMLElement): UserError[] =>
      mistakes.filter(({ field }) => inputAt(inputs, pathOf(field ?? [])) === input);
    const wrong = inputs.filter((input) => at(input).length > 0);
    const textAt = (input: HTMLElement): string => inOneText(at(input).map(({ message }) => message));
    form.setErrors(Object.fromEntries(wrong.map((input) => [input.dataset.path!, textAt(input)])));
    if (wrong[0]) reveal(wrong[0]);
    return at(undefined);
  }

  function show(error: unknown): void {
    if (error instanceof AskedFirst) return;
    const mistakes = mistakesIn(error) ?? [{ message: explain(error) }];
    if (mistakes.some(({ code, field }) => code === 'TAKEN' && field?.[0] === 'idempotencyKey')) {
      settle();
      void refresh();
      return setProblem(ARRIVED_AFTER_ALL);
    }
    const others = point(mistakes, error instanceof OwnRefusal ? (path) => path : fieldOf);
    setProblem(inOneText((tries?.point(others) ?? others).map(namingField)) || null);
  }

  function settle(): void {
    setUnanswered(null);
    setIdempotencyKey(newIdempotencyKey());
  }

  async function send(): Promise<boolean> {
    const shownIn = element.current;
    let values = form.getValues();
    form.setSubmitting(true);
    form.clearErrors();
    tries?.point([]);
    setProblem(null);
    try {
      const unfinished = [halfTyped, notReady].flatMap((find) => find(inputsIn(element.current)));
      if (unfinished.length > 0) throw new OwnRefusal(unfinished);
      if (stored && !unanswered) await catchUp();

      values = form.getValues();
      // Taking back an edit of an unanswered try is a change too.
      const start = form.getInitialValues();
      const before = unanswered ? carryOver(values, start, unanswered).values : start;
      await submit(values, { changes: changesTo(before, values), before, idempotencyKey });
      settle();
      if (stored || clears) startOver(values);
      else form.resetDirty(values);
      if (done) notifications.show({ message: done });
      return true;
    } catch (error) {
      if (error instanceof LostAnswer) setUnanswered(values);
      // The person may have closed the dialog or left the page without waiting.
      if (shownIn?.isConnected === false) reportFailure(error);
      else show(error);
      return false;
    } finally {
      form.setSubmitting(false);
    }
  }

  // Mantine looks through the whole page, where another form may have a field of the same name.
  const getInputNode = (path: string): HTMLElement | null =>
    inputAt(inputsIn(element.current), path.split('.')) ?? null;

  return { ...form, getInputNode, element, problem, send, point } as ApiForm<Values>;
}

/** The form's own, whose paths need no translating. */
class OwnRefusal extends Refusal {}

function newIdempotencyKey(): string {
  // `randomUUID` exists only over HTTPS and on loopback.
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
