import { sms } from '../../../channels/sms/sms.ts';
import { emailsIn } from '../email/cells.ts';
import { addressCell, bare, type FileRow, quoted, refuse } from '../file-row.ts';
import type { SubscriberKind } from '../kind.ts';
import { smsAccountOf } from './account.ts';
import { canonicalPhone, NOT_A_NUMBER, phoneNumber } from './phone.ts';

export const smsKind: SubscriberKind = {
  name: 'sms',
  description: 'By text message.',
  channel: sms,

  lanes: 'provider',
  account: async (services, { projectId }) => ({ settings: await smsAccountOf(services, projectId) }),
  warnsOfPause: true,
  whenGone: 'suppress',

  // A text message costs money and interrupts, so it is kept for the start and end of serious incidents.
  defaults: { minSeverity: 'MAJOR', topics: ['OPENED', 'RESOLVED'] },
  abridged: (number) => `…${number.slice(-4)}`,
  signUp: { form: 'sms', isOpen: (_project, { hasSms, allowSms }) => hasSms && allowSms },
  typed: {
    field: 'phone',
    description: 'Or their mobile number, with its country code, for text messages.',
    noun: 'a phone number',
    hint: 'with its country code',
    schema: () => phoneNumber,
  },
  file: {
    claims: (row) => row.one('PHONE') !== '' && !row.one('EMAIL') && !row.one('ADDRESS') && !row.one('URL'),
    address(row) {
      const number = addressCell(row, 'PHONE');
      return {
        address: canonicalPhone(number, countryOf(row)) ?? refuse(`${quoted(number)} ${NOT_A_NUMBER}`),
        contact: emailsIn([row.one('CONTACT')])[0],
      };
    },
    mentions: (cells, row) =>
      bare(cells).flatMap((cell) => {
        const address = /^[+(\d][\d ()./-]{5,25}$/.test(cell) && canonicalPhone(cell, countryOf(row));
        return address ? { address } : [];
      }),
  },
};

/** Statuspage's files have it in the column that holds a webhook's contact. */
function countryOf(row: FileRow): string {
  return row.one('COUNTRY') || row.one('CONTACT');
}
