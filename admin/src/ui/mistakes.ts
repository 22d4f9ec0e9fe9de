import { upperFirst } from '@mantine/hooks';
import type { UserError } from '../api/mutate.ts';

const MOST_MESSAGES = 5;
/** The messages of these codes, such as "This cannot be empty.", make sense only beside a field. */
const ABOUT_A_VALUE = ['INVALID', 'REQUIRED', 'TOO_LONG'];

export function inputsIn(form: HTMLElement | null): HTMLElement[] {
  return [...(form?.querySelectorAll<HTMLElement>('[data-path]') ?? [])];
}

/** The input that holds the path's value, or else the first of those that it is made of. */
export function inputAt(inputs: HTMLElement[], path: string[]): HTMLElement | undefined {
  const wanted = `${path.join('.')}.`;
  return (
    inputs.findLast((input) => wanted.startsWith(`${input.dataset.path}.`)) ??
    inputs.find((input) => input.dataset.path!.startsWith(wanted))
  );
}

/** A browser reports a half-typed date, time or number as empty, which often means something else. */
export function halfTyped(inputs: HTMLElement[]): UserError[] {
  return inputs
    .filter(
      (input): input is HTMLInputElement => input instanceof HTMLInputElement && input.validity.badInput,
    )
    .map(({ dataset, type }) => ({
      field: dataset.path!.split('.'),
      message: type === 'number' ? 'This is not a number.' : 'This is incomplete, or there is no such day.',
    }));
}

/** Those that say themselves that they are not ready, as while an image is on its way into a text. */
export function notReady(inputs: HTMLElement[]): UserError[] {
  return inputs
    .filter(
      (input): input is HTMLTextAreaElement =>
        input instanceof HTMLTextAreaElement && input.validity.customError,
    )
    .map(({ dataset, validationMessage }) => ({
      field: dataset.path!.split('.'),
      message: validationMessage,
    }));
}

/** Focuses an input, unfolding whatever hides it. */
export function reveal(input: HTMLElement): void {
  input.closest('details')?.setAttribute('open', '');
  input.focus();
}

export function inOneText(messages: string[]): string {
  return messages.slice(0, MOST_MESSAGES).join(' ');
}

/** For a mistake that has no input to stand by: "Root cause: Use at most…". */
export function namingField({ code = '', field, message }: UserError): string {
  const name = field?.findLast((part) => !/^\d+$/.test(part));
  if (!name || !ABOUT_A_VALUE.includes(code)) return message;
  return `${upperFirst(name.replace(/[A-Z]/g, ' $&').toLowerCase())}: ${message}`;
}
