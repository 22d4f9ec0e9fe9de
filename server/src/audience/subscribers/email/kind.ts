import { email } from '../../../channels/email/index.ts';
import { installationMail } from '../../../channels/email/installation.ts';
import { mailSetup } from '../../../ledger/mail-setup.ts';
import { installationMailLane } from '../../../ledger/recipients.ts';
import { emailAddress } from '../../../platform/email-address.ts';
import { whyMailClosed } from '../../obstacles.ts';
import { addressCell } from '../file-row.ts';
import type { SubscriberKind } from '../kind.ts';
import { emailsIn, mailboxOrRefusal } from './cells.ts';

export const emailKind: SubscriberKind = {
  name: 'email',
  description: 'By e-mail.',
  channel: email,

  lanes: 'provider',
  // The team's mail goes through these lanes too.
  async account(services, { projectId, key }) {
    if (key === installationMailLane(projectId).key) return { settings: installationMail(services.settings) };
    const { settings, mode } = await mailSetup(services, projectId);
    return { settings, captured: mode === 'CAPTURED' };
  },
  whenGone: 'suppress',

  linkHolder: ({ recipient }) => recipient.address,
  // A sign-up is confirmed by mail, for which the Mailbox will do.
  signUp: {
    form: 'subscribe',
    isOpen: (project, { hasMail }) => hasMail && !whyMailClosed(project, 'SUBSCRIBER'),
  },
  typed: {
    field: 'email',
    description: 'Their e-mail address. Case makes no difference.',
    noun: 'an e-mail address',
    schema: () => emailAddress,
  },
  file: {
    address: (row) => mailboxOrRefusal(addressCell(row, 'EMAIL')),
    mentions: (cells) => emailsIn(cells).map((address) => ({ address })),
  },
};

/** Only mail greets by name and can wait for a digest, and only its address can also be a member's. */
export function isByEmail({ channel }: { channel: string }): boolean {
  return channel === email.kind;
}
