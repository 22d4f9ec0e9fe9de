// The settings that several kinds have.
import { X509Certificate } from 'node:crypto';
import { isIPv6 } from 'node:net';
import { z } from 'zod';
import { line, required, text, wholeNumber } from '../../../platform/input.ts';

export function withDefault<Value>(schema: z.ZodType<Value>, usual: Value): z.ZodType<Value> {
  return schema.nullish().transform((value) => value ?? usual);
}

/** Text that may be left out or empty, which both give null. */
export function orNone(schema: z.ZodType<string>): z.ZodType<string | null> {
  return schema.nullish().transform((value) => value || null);
}

export const timeoutSeconds = withDefault(wholeNumber(1, 60), 10);

export const port = wholeNumber(1, 65_535);

export function withoutBrackets(hostname: string): string {
  return hostname.replace(/^\[(.*)\]$/, '$1');
}

/** Written as in a URL, so that an international name is encoded and every form of an address is known as one. */
export const host = required(line(253)).transform((given, context) => {
  const bare = withoutBrackets(given);
  const url = isIPv6(bare)
    ? URL.parse(`https://[${bare}]`)
    : /^[\p{L}\p{M}\p{N}._-]+$/u.test(bare) && URL.parse(`https://${bare}`);
  if (url) return withoutBrackets(url.hostname);
  context.addIssue('Give a host name or an IP address, without a scheme or port.');
  return z.NEVER;
});

export const caCertificate = orNone(
  text(20_000).refine(
    (pem) => pem === '' || isCertificate(pem),
    'Give a certificate in PEM form, without its private key.',
  ),
);

function isCertificate(pem: string): boolean {
  try {
    new X509Certificate(pem);
    return !pem.includes('PRIVATE KEY');
  } catch {
    return false;
  }
}
