import type { ZodType } from 'zod';
import { emailsIn, mailboxOrRefusal } from '../email/cells.ts';
import { addressCell, bare, type FileRow, refuse } from '../file-row.ts';
import type { Address } from '../kind.ts';
import { MAX_URL_LENGTH } from './endpoint.ts';

export function urlOrRefusal(row: FileRow, schema: ZodType<string>): string {
  const url = schema.safeParse(addressCell(row, 'URL'));
  return url.success ? url.data : refuse(url.error.issues.map(({ message }) => message).join(' '));
}

/** Beside a URL, an e-mail address is whom to tell of failures, and no subscription. */
export function contactIn(row: FileRow): string | undefined {
  const contact = row.one('CONTACT') || row.one('EMAIL');
  return contact ? mailboxOrRefusal(contact).address : undefined;
}

/** The URLs anywhere in a row, each with the row's contact. */
export function endpointsIn(cells: string[]): Address[] {
  const urls = bare(cells)
    .flatMap((cell) => (/^https?:/i.test(cell) && URL.canParse(cell) ? new URL(cell).href : []))
    .filter((url) => url.length <= MAX_URL_LENGTH);
  const [contact] = urls.length > 0 ? emailsIn(cells) : [];
  return urls.map((address) => ({ address, contact }));
}
