import parseAddresses from 'nodemailer/lib/addressparser';
import { canonicalEmail } from '../../platform/email-address.ts';

export interface Mailbox {
  name: string;
  address: string;
  domain: string;
}

/** Reads `status@example.com` or `Example Status <status@example.com>`. Null if it is neither. */
export function parseMailbox(typed: string): Mailbox | null {
  const [first, ...others] = parseAddresses(typed, { flatten: true });
  const address = first && others.length === 0 ? canonicalEmail(first.address) : null;
  return first && address ? { name: first.name, address, domain: address.split('@')[1]! } : null;
}
