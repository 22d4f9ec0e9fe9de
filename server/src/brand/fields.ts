import { z } from 'zod';
import { line, text } from '../platform/input.ts';
import { cssProblem } from './css.ts';

/** Left out, it stays as it is. Null or empty clears it. */
function clearable(
  given: z.ZodString,
  value: z.ZodType<string, string> = z.string(),
): z.ZodType<string | null | undefined> {
  return given
    .transform((entered) => entered || null)
    .pipe(value.nullable())
    .nullish();
}

const color = z
  .string()
  .regex(/^#?([0-9a-f]{3}){1,2}$/i, 'Use a colour such as #0a6b4f.')
  .transform((given) => {
    const digits = given.replace('#', '').toLowerCase();
    return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  });

const siteUrl = z.url({
  protocol: /^https?$/,
  normalize: true,
  error: 'Use a URL that begins with https:// or http://.',
});

const supportUrl = z
  .string()
  .transform((given) => (z.email().safeParse(given).success ? `mailto:${given}` : given))
  .pipe(
    z.url({
      protocol: /^(https?|mailto)$/,
      normalize: true,
      error: 'Use a URL that begins with https://, or an e-mail address.',
    }),
  );

const css = z.string().superRefine((given, context) => {
  const problem = cssProblem(given);
  if (problem) context.addIssue(problem);
});

export const brandImages = { logo: 'logo', darkLogo: 'logo', favicon: 'favicon' } as const;

export type BrandImage = keyof typeof brandImages;

/** The API names an upload in each of `brandImages`, and the configuration file a file. */
export const brandFields = z.object({
  logo: clearable(line(1000)),
  darkLogo: clearable(line(1000)),
  favicon: clearable(line(1000)),
  accent: clearable(line(20), color),
  siteUrl: clearable(line(2000), siteUrl),
  supportUrl: clearable(line(2000), supportUrl),
  introduction: clearable(text(5000)),
  footer: clearable(text(2000)),
  css: clearable(text(100_000), css),
});
