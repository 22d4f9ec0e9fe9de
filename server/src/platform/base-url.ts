import { z } from 'zod';

/** A URL to which paths are added. It comes out without a slash at its end. The caller words what can be wrong. */
export function baseUrlSchema(
  url: z.ZodURL,
  mistakes: { hasMore: string; oddPath: string },
): z.ZodType<string, string> {
  return url
    .transform((text) => new URL(text))
    .refine(
      ({ username, password, search, hash }) => !username && !password && !search && !hash,
      mistakes.hasMore,
    )
    .refine(({ pathname }) => /^(\/[\w.~-]+)*\/*$/.test(pathname), mistakes.oddPath)
    .transform(({ origin, pathname }) => origin + pathname.replace(/\/+$/, ''));
}
