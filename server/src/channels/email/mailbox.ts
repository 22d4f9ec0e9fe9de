import parseAddresses from 'nodemailer/lib/addressparser';
import { canonicalEmail } from '../../platform/email-address.ts';

export interface Mailbox {
  name: string;
  address: string;
  domain: string;
}

/** All before the angle brackets is the name, even where a header would take `:`, `,` or `(` for syntax. */
const nameAndAddress = /^([^<>]*)<([^<>]*)>$/;
const quoted = /^"([^"\\]|\\.)*"$/;
const listsAnotherAddress = /@[^\s@,;]*\s*[,;]/;

/** Reads `status@example.com` or `Example Status <status@example.com>`. Null if it is neither. */
export function parseMailbox(typed: string): Mailbox | null {
  const [, name = '', address = ''] = nameAndAddress.exec(typed.trim())?.map((part) => part.trim()) ?? [];
  const isPlainName = !quoted.test(name) && !listsAnotherAddress.test(name);
  return (isPlainName && mailbox(name, address)) || fromHeaderSyntax(typed);
}

function fromHeaderSyntax(typed: string): Mailbox | null {
  const [first, ...others] = parseAddresses(typed, { flatten: true });
  return first && others.length === 0 ? mailbox(first.name, first.address) : null;
}

function mailbox(name: string, typedAddress: string): Mailbox | null {
  const address = canonicalEmail(typedAddress);
  return address ? { name, address, domain: address.split('@')[1]! } : null;
}
