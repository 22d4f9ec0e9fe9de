import type { SubscriberState, Suppression } from '../../generated/prisma/enums.ts';
import { lettersOf } from './columns.ts';

export type StateWord = SubscriberState | Suppression;

const stateSpellings: [StateWord, RegExp][] = [
  ['ACTIVE', /^(active|enabled|subscribed|confirmed|verified|optedin|aktiv|angemeldet|bestatigt)$/],
  ['UNCONFIRMED', /^(unconfirmed|unverified|pending|disabled|inactive|inaktiv|unbestatigt)$/],
  ['UNSUBSCRIBED', /^(unsub(scribed?)?|opt(ed)?out|bl[ao]cklisted|blocked|cancell?ed|abgemeldet)$/],
  ['GONE', /^((hard)?bounced?|quarantined|suppressed|cleaned|undeliverable)$/],
  ['COMPLAINT', /^(complain(ed|t)|spam)$/],
  ['OPT_OUT', /^stop(ped)?$/],
];

export function stateOf(cell: string): StateWord | undefined {
  const letters = lettersOf(cell);
  return stateSpellings.find(([, spelling]) => spelling.test(letters))?.[0];
}

/** What a spreadsheet or a database writes for "nothing here", the zero dates of MySQL and Go included. */
export function isBlank(cell: string): boolean {
  return cell === '' || /^(null|nil|none|na[nt]|undefined|#?n\/a|\\N|-)$|^000[01]-0[01]-0[01]/i.test(cell);
}

const NO = /^(no?|non|f|fals[eo]|0|nein|falsch|faux)$/i;
const YES = /^(y|yes|t|true|1|x|ja|wahr|oui|vrai|s[ií]|verdadero)$/i;

export function isYesOrNo(cell: string): boolean {
  return YES.test(cell) || NO.test(cell);
}

/** A date counts as yes, as in a column "unsubscribed at". Undefined for anything unclear. */
export function flagOf(cell: string): boolean | undefined {
  if (isBlank(cell) || NO.test(cell)) return false;
  return YES.test(cell) || /\d{4}|\d[./-]\d|\d[ -]\p{L}{3}[ -]\d\d/u.test(cell) || undefined;
}

/** The items of `a, b`, `a; b`, `a|b` or a JSON array. */
export function itemsOf(cell: string): string[] {
  return cell
    .replace(/^\[(.*)\]$/s, '$1')
    .split(/[,;|\n]/)
    .map((item) =>
      item
        .trim()
        .replace(/^(["'])(.*)\1$/, '$2')
        .trim(),
    )
    .filter(Boolean);
}
