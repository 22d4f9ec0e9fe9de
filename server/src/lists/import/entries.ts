import { emailKind } from '../../audience/subscribers/email/kind.ts';
import { hashOf, type Newcomer } from '../../audience/subscribers/enlist.ts';
import { quoted, refuse } from '../../audience/subscribers/file-row.ts';
import type { SubscriberKind } from '../../audience/subscribers/kind.ts';
import { subscriberKindNamed, subscriberKinds } from '../../audience/subscribers/kinds.ts';
import type { OptOut } from '../../audience/subscribers/opt-outs.ts';
import { hexOf, listKeyOf } from '../../ledger/recipients.ts';
import type { Services } from '../../platform/services.ts';
import type { Cells } from './cells.ts';
import { lettersOf } from './columns.ts';
import { consentOf } from './consent.ts';
import { type DetailsContext, detailsOf } from './details.ts';
import type { StateWord } from './values.ts';

/** Each key costs a hash for every address that is ever added. */
const MAX_FOREIGN_KEYS = 20;

const importableNames = new Intl.ListFormat('en-GB').format(
  subscriberKinds.filter(({ file }) => typeof file.address === 'function').map(({ name }) => name),
);

export interface EntryContext extends DetailsContext {
  projectId: string;
  /** What holds for every row, whatever it says itself. */
  assumed: StateWord;
  /** The keys of the project's foreign opt-outs, and of those in the rows so far. */
  foreignKeys: Set<string>;
}

/** Gives the function that says what a row asks for, or throws its `RowFault`. */
export function entryReader(services: Services, context: EntryContext): (cells: Cells) => Newcomer | OptOut {
  const listKey = listKeyOf(services.vault, context.projectId);
  const { timeIn } = context;
  const ownKey = hexOf(listKey);

  function hashedOptOut(channel: string, cell: string): OptOut {
    const [, key, hash] = /^([\da-f]{32}):([\da-f]{32})$/.exec(cell) ?? [];
    if (!key || !hash) refuse(`${quoted(cell)} is not an address hash from an export.`);
    if (key === ownKey) return { channel, hash };
    if (!context.foreignKeys.has(key) && context.foreignKeys.size >= MAX_FOREIGN_KEYS)
      refuse(`A project takes the opt-outs of at most ${MAX_FOREIGN_KEYS} other projects.`);
    context.foreignKeys.add(key);
    return { channel, hash, foreignKey: key };
  }

  return (cells) => {
    const kind = kindOf(cells);
    const channel = kind.channel.kind;
    const hashed = cells.one('ADDRESS_HASH');
    if (hashed) {
      const createdAt = timeIn(cells, 'CREATED_AT');
      // An export without the time of leaving still shows that it was after this.
      return {
        ...hashedOptOut(channel, hashed),
        createdAt,
        leftAt: timeIn(cells, 'UNSUBSCRIBED') ?? createdAt,
      };
    }

    if ('refusal' in kind.file.address) refuse(kind.file.address.refusal);
    const { name = '', address, contact } = kind.file.address(cells, services);
    const hash = hashOf(listKey, { channel, address, contact });
    const { state, suppression } = consentOf(cells, context.assumed);
    // No fault in the other cells may cost an opt-out.
    if (state === 'UNSUBSCRIBED')
      return { channel, hash, createdAt: timeIn(cells, 'CREATED_AT'), leftAt: timeIn(cells, 'UNSUBSCRIBED') };
    const credentials = kind.file.credentials?.(cells, services);
    const details = detailsOf(cells, name, context);
    const suppressedSince = suppression && (timeIn(cells, 'BOUNCED') ?? details.confirmedAt ?? undefined);
    return Object.assign(details, {
      channel,
      address,
      contact,
      hash,
      state,
      suppression,
      suppressedSince,
      credentials,
    });
  };
}

function kindOf(cells: Cells): SubscriberKind {
  const named = cells.one('CHANNEL');
  if (!named) return subscriberKinds.find(({ file }) => file.claims?.(cells)) ?? emailKind;
  return (
    subscriberKindNamed(lettersOf(named)) ??
    refuse(`${quoted(named)} subscribers cannot be imported: only ${importableNames}.`)
  );
}
