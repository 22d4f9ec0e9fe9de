import { domainToASCII } from 'node:url';
import { z } from 'zod';

const localPart = /^[a-z0-9!#$%&'*+/=?^_`{|}~-]+(\.[a-z0-9!#$%&'*+/=?^_`{|}~-]+)*$/;
const domainName = /^([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9]$/;

/** The one spelling under which an address is stored and compared, or null if it is not an address. */
export function canonicalEmail(typed: string): string | null {
  const [local, domain, ...rest] = typed.trim().toLowerCase().split('@');
  if (!local || !domain || rest.length > 0 || local.length > 64 || domain.length > 253) return null;
  // The URL parser would quietly drop or decode these.
  if (/[\s/\\?#%]/.test(domain)) return null;
  const asciiDomain = domainToASCII(domain);
  const address = `${local}@${asciiDomain}`;
  return address.length <= 254 && localPart.test(local) && domainName.test(asciiDomain) ? address : null;
}

export const emailAddress = z.string().transform((typed, context) => {
  const address = canonicalEmail(typed);
  if (address === null) context.addIssue({ code: 'custom', message: 'This is not an e-mail address.' });
  return address ?? z.NEVER;
});

/** A domain such as `@example.com`, in the spelling that its addresses are stored under. The `@` may be left out. */
export const emailDomain = z.string().transform((typed, context) => {
  const domain = canonicalEmail(`a@${typed.trim().replace(/^@/, '')}`)?.slice('a@'.length);
  if (!domain) context.addIssue({ code: 'custom', message: 'Give a domain such as @example.com.' });
  return domain ?? z.NEVER;
});
