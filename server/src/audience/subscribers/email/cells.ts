import { canonicalEmail } from '../../../platform/email-address.ts';
import { quoted, refuse } from '../file-row.ts';

interface Mailbox {
  address: string;
  name: string;
}

/** Reads `jo@example.com`, `mailto:jo@example.com` or `Jo <jo@example.com>`. */
export function mailboxOf(cell: string): Mailbox | null {
  const opening = cell.endsWith('>') ? cell.lastIndexOf('<') : -1;
  const bare = opening < 0 ? cell : cell.slice(opening + 1, -1);
  const address = canonicalEmail(bare.replace(/^mailto:/i, ''));
  const name = cell.slice(0, Math.max(opening, 0)).trim();
  // A second address in the name's place would be lost without a word.
  if (!address || (/\S@\S/.test(name) && !name.toLowerCase().includes(address))) return null;
  return { address, name: name.replace(/^"(.*)"$/s, '$1') };
}

export function mailboxOrRefusal(cell: string): Mailbox {
  return mailboxOf(cell) ?? refuse(`${quoted(cell)} is not an e-mail address.`);
}

/** The e-mail addresses anywhere in these cells, each once. */
export function emailsIn(cells: string[]): string[] {
  const addresses = cells
    .flatMap((cell) => (cell.includes('@') ? cell.split(/[\s,;:|"<>()[\]]+/) : []))
    .flatMap((word) => [word, word.replace(/^'|['.]$/g, '')])
    .flatMap((word) => mailboxOf(word)?.address ?? []);
  return [...new Set(addresses)];
}
