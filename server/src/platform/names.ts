import { z } from 'zod';

/** A project's slug: safe in a path and as a label of a host name. */
export const slug = z
  .string()
  .max(63, { error: 'Use at most 63 characters.', abort: true })
  .regex(
    /^[a-z0-9][a-z0-9_-]*$/,
    'Use lower-case letters, digits, "-" and "_", starting with a letter or digit.',
  );

/** The name by which scripts know a component or a group. */
export const key = z
  .string()
  .max(100, { error: 'Use at most 100 characters.', abort: true })
  .regex(/^[A-Za-z0-9][\w.-]*$/, 'Use letters, digits, ".", "-" and "_", starting with a letter or digit.');

/** Whether a row could have this id. PostgreSQL refuses a query with one that none could. */
export function isUuid(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text);
}

/** A component's or a group's `key`, made from its name, for callers that know no keys. It may be taken. */
export function keyFromName(name: string, maxLength: number): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-').slice(0, maxLength).replace(/-$/, '') ?? 'component';
}
