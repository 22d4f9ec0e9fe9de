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
