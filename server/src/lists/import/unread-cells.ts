import { mailboxOf } from '../../audience/subscribers/email/cells.ts';
import { quoted, refuse } from '../../audience/subscribers/file-row.ts';
import { type Field, lettersOf } from './columns.ts';
import type { FollowsReader } from './follows.ts';
import type { Column } from './layout.ts';
import type { Row } from './text.ts';
import { timeOf } from './times.ts';
import { isBlank, isYesOrNo, stateOf } from './values.ts';

const consentFields: (Field | null)[] = [
  'STATE',
  'SUBSCRIBED',
  'CONFIRMED',
  'CONFIRMED_AT',
  'UNSUBSCRIBED',
  'BOUNCED',
];

/** A column of yes and no may be anybody's word for consent, such as "Newsletter". */
export function ignoredAnswerNotes(columns: Column[], sample: Row[]): string[] {
  return columns.flatMap(({ header, field }, index) => {
    // Statuspage's own, about the mail that confirms a sign-up.
    if (field || lettersOf(header) === 'skipconfirmationnotification') return [];
    const values = sample.map(({ cells }) => cells[index] ?? '').filter((cell) => !isBlank(cell));
    const answers = values.filter(isYesOrNo);
    // Ones alone are more likely a count or an id.
    if (answers.length * 2 <= values.length || values.every((cell) => cell === '1')) return [];
    return `The column ${quoted(header)} holds yes and no, and is ignored. If it says who wants messages, choose its meaning, or they all get them.`;
  });
}

/**
 * Gives the function that deals with a row's cells beyond the header. Most are remarks, and are passed over. But one that
 * could belong in a column refuses its row: a separator without quotation marks may have pushed it there.
 */
export function overflowChecker(
  columns: Column[],
  follows: FollowsReader,
  notes: Set<string>,
): (row: Row) => void {
  const hasConsent = columns.some(({ field }) => consentFields.includes(field));
  const hasChoices = columns.some(({ field }) => field === 'COMPONENTS' || field === 'GROUPS');
  const mayBelong = (cell: string): unknown =>
    mailboxOf(cell) ??
    ((stateOf(cell) ?? 'ACTIVE') !== 'ACTIVE' ||
      (hasConsent && (isYesOrNo(cell) || stateOf(cell) || timeOf(cell, 'DAY_FIRST'))) ||
      (hasChoices && follows.knows(cell)));
  let isNoted = false;

  return ({ line, cells }) => {
    const beyond = cells.slice(columns.length).filter(Boolean);
    if (beyond.some(mayBelong))
      refuse(
        `This has ${cells.length} cells, but there are ${columns.length} columns. Put a cell that holds the separator in quotation marks.`,
      );
    if (beyond.length === 0 || isNoted) return;
    isNoted = true;
    notes.add(
      `Cells beyond the last column are ignored, as on line ${line}. If they matter, give them a header.`,
    );
  };
}
