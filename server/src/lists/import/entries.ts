import { canonicalPhone, NOT_A_NUMBER } from '../../audience/subscribers/sms/phone.ts';
import { identityOf, type Newcomer } from '../../audience/subscribers/enlist.ts';
import type { OptOut } from '../../audience/subscribers/opt-outs.ts';
import {
  newWebhookCredentials,
  WEBHOOK_CHANNEL,
  webhookUrl,
} from '../../audience/subscribers/webhook/webhooks.ts';
import { webhookFormat } from '../../channels/webhook/webhook.ts';
import { fingerprintUnder, hexOf, listKeyOf } from '../../ledger/recipients.ts';
import type { Services } from '../../platform/services.ts';
import type { Cells } from './cells.ts';
import { lettersOf } from './columns.ts';
import { consentOf } from './consent.ts';
import { type DetailsContext, detailsOf } from './details.ts';
import { mailboxOf, quoted, refuse, type StateWord } from './values.ts';

/** Each key costs a hash for every address that is ever added. */
const MAX_FOREIGN_KEYS = 20;

/** The channels by the names that files give them. */
export const channelsByName = new Map([
  ['email', 'email'],
  ['sms', 'sms'],
  ['webhook', WEBHOOK_CHANNEL],
  ['push', 'push'],
]);

export interface EntryContext extends DetailsContext {
  projectId: string;
  /** What holds for every row, whatever it says itself. */
  assumed: StateWord;
  /** The keys of the project's foreign opt-outs, and of those in the rows so far. */
  foreignKeys: Set<string>;
}

interface Address {
  address: string;
  contact?: string;
  name?: string;
}

/** Gives the function that says what a row asks for, or throws its `RowFault`. */
export function entryReader(services: Services, context: EntryContext): (cells: Cells) => Newcomer | OptOut {
  const listKey = listKeyOf(services.vault, context.projectId);
  const { timeIn } = context;
  const ownKey = hexOf(listKey);
  const urlSchema = webhookUrl(services);

  function hashedOptOut(channel: string, cell: string): OptOut {
    const [, key, hash] = /^([\da-f]{32}):([\da-f]{32})$/.exec(cell) ?? [];
    if (!key || !hash) refuse(`${quoted(cell)} is not an address hash from an export.`);
    if (key === ownKey) return { channel, hash };
    if (!context.foreignKeys.has(key) && context.foreignKeys.size >= MAX_FOREIGN_KEYS)
      refuse(`A project takes the opt-outs of at most ${MAX_FOREIGN_KEYS} other projects.`);
    context.foreignKeys.add(key);
    return { channel, hash, foreignKey: key };
  }

  function addressOf(channel: string, cells: Cells): Address {
    const given = (cell: string): string =>
      cell || cells.one('ADDRESS') || refuse('This row has no address.');
    if (channel === 'email') return mailbox(given(cells.one('EMAIL')));
    if (channel === 'sms') {
      const number = given(cells.one('PHONE'));
      const country = cells.one('COUNTRY') || cells.one('CONTACT');
      return { address: canonicalPhone(number, country) ?? refuse(`${quoted(number)} ${NOT_A_NUMBER}`) };
    }
    if (channel === 'push')
      refuse("A browser's subscription cannot be imported. Its owner must press the bell again.");
    const url = urlSchema.safeParse(given(cells.one('URL')));
    if (!url.success) refuse(url.error.issues.map(({ message }) => message).join(' '));
    // Beside a URL, an e-mail address is whom to tell of failures, and no subscription.
    const contact = cells.one('CONTACT') || cells.one('EMAIL');
    return { address: url.data, contact: contact ? mailbox(contact).address : undefined };
  }

  return (cells) => {
    const channel = channelOf(cells);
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

    const { name = '', ...whereTo } = addressOf(channel, cells);
    const { state, suppression } = consentOf(cells, context.assumed);
    // No fault in the other cells may cost an opt-out.
    if (state === 'UNSUBSCRIBED') {
      const { identity } = identityOf({ channel, ...whereTo });
      const hash = hexOf(fingerprintUnder(listKey, channel, identity));
      return { channel, hash, createdAt: timeIn(cells, 'CREATED_AT'), leftAt: timeIn(cells, 'UNSUBSCRIBED') };
    }
    const credentials = channel === WEBHOOK_CHANNEL ? credentialsOf(services, cells) : undefined;
    const details = detailsOf(cells, name, context);
    const suppressedSince = suppression && (timeIn(cells, 'BOUNCED') ?? details.confirmedAt ?? undefined);
    return { channel, ...whereTo, state, suppression, suppressedSince, credentials, ...details };
  };
}

function channelOf(cells: Cells): string {
  const named = cells.one('CHANNEL');
  if (named) {
    const channel = channelsByName.get(lettersOf(named));
    return channel ?? refuse(`${quoted(named)} subscribers cannot be imported: only email, sms and webhook.`);
  }
  if (cells.one('URL')) return WEBHOOK_CHANNEL;
  return cells.one('PHONE') && !cells.one('EMAIL') && !cells.one('ADDRESS') ? 'sms' : 'email';
}

function mailbox(cell: string): Address {
  return mailboxOf(cell) ?? refuse(`${quoted(cell)} is not an e-mail address.`);
}

/** Only Belfry's own export names a format, so any other receiver was written for Statuspage. */
function credentialsOf({ vault }: Services, cells: Cells): string {
  const named = cells.one('WEBHOOK_FORMAT').toLowerCase() || 'statuspage';
  const format =
    webhookFormat.safeParse(named).data ?? refuse(`${quoted(named)} is not belfry or statuspage.`);
  return newWebhookCredentials(vault, format);
}
