import { quoted, refuse } from '../../audience/subscribers/file-row.ts';
import type { SubscriberState, Suppression } from '../../generated/prisma/enums.ts';
import type { Cells } from './cells.ts';
import { flagOf, isBlank, stateOf, type StateWord } from './values.ts';

export interface Consent {
  state: SubscriberState;
  suppression?: Suppression;
}

const suppressions: Suppression[] = ['COMPLAINT', 'OPT_OUT', 'GONE'];

/** Of all that a row and the admin say, the most cautious holds. A word that is not understood never counts as yes. */
export function consentOf(cells: Cells, assumed: StateWord): Consent {
  const said = new Set([assumed]);
  let unclear: string | undefined;
  const hear = (cell: string, word: StateWord | undefined): void => {
    if (word) said.add(word);
    else unclear = cell;
  };
  const answer = (cell: string, no: StateWord): StateWord | undefined => {
    const flag = flagOf(cell);
    return flag === undefined ? stateOf(cell) : flag ? 'ACTIVE' : no;
  };

  const states = cells.all('STATE').filter((cell) => !isBlank(cell));
  for (const cell of states) hear(cell, stateOf(cell));
  for (const cell of cells.all('CONFIRMED')) hear(cell, answer(cell, 'UNCONFIRMED'));
  for (const cell of cells.all('SUBSCRIBED'))
    hear(cell, answer(cell, isBlank(cell) ? 'UNCONFIRMED' : 'UNSUBSCRIBED'));
  if (states.length === 0 && cells.all('CONFIRMED_AT').some((cell) => flagOf(cell) === false))
    said.add('UNCONFIRMED');
  if (cells.all('UNSUBSCRIBED').some(isSet)) said.add('UNSUBSCRIBED');
  if (cells.all('BOUNCED').some(isSet)) said.add('GONE');

  if (said.has('UNSUBSCRIBED')) return { state: 'UNSUBSCRIBED' };
  if (unclear !== undefined)
    refuse(
      `${quoted(unclear)} is not a known state. Use active, unconfirmed, bounced or unsubscribed, or ignore that column.`,
    );
  return {
    state: said.has('UNCONFIRMED') ? 'UNCONFIRMED' : 'ACTIVE',
    suppression: suppressions.find((suppression) => said.has(suppression)),
  };
}

function isSet(cell: string): boolean {
  return flagOf(cell) ?? stateOf(cell) !== 'ACTIVE';
}
