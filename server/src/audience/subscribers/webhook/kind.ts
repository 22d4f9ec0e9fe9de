import {
  subscriberWebhook,
  type WebhookCredentials,
  webhookFormat,
} from '../../../channels/webhook/webhook.ts';
import { oncePer } from '../../../platform/once-per.ts';
import { emailsIn, mailboxOrRefusal } from '../email/cells.ts';
import { addressCell, bare, quoted, refuse } from '../file-row.ts';
import type { SubscriberKind } from '../kind.ts';
import {
  MAX_URL_LENGTH,
  newWebhookCredentials,
  webhookIdentity,
  webhookRecipientIds,
  webhookUrl,
} from './webhooks.ts';

/** Making the schema costs more than reading a row. */
const urlSchemaOf = oncePer(webhookUrl);

export const webhookKind: SubscriberKind = {
  name: 'webhook',
  description: 'By a request to their URL.',
  channel: subscriberWebhook,

  lanes: 'strangers',
  account: () => Promise.resolve({ settings: {} }),
  whenGone: 'suppress',

  identity: { of: webhookIdentity, recipientIds: webhookRecipientIds },
  file: {
    claims: (row) => row.one('URL') !== '',
    address(row, services) {
      const url = urlSchemaOf(services).safeParse(addressCell(row, 'URL'));
      if (!url.success) refuse(url.error.issues.map(({ message }) => message).join(' '));
      // Beside a URL, an e-mail address is whom to tell of failures, and no subscription.
      const contact = row.one('CONTACT') || row.one('EMAIL');
      return { address: url.data, contact: contact ? mailboxOrRefusal(contact).address : undefined };
    },
    mentions(cells) {
      const urls = bare(cells)
        .flatMap((cell) => (/^https?:/i.test(cell) && URL.canParse(cell) ? new URL(cell).href : []))
        .filter((url) => url.length <= MAX_URL_LENGTH);
      const [contact] = urls.length > 0 ? emailsIn(cells) : [];
      return urls.map((address) => ({ address, contact }));
    },
    credentials(row, vault) {
      // Only Belfry's own export names a format, so any other receiver was written for Statuspage.
      const named = row.one('WEBHOOK_FORMAT').toLowerCase() || 'statuspage';
      const format =
        webhookFormat.safeParse(named).data ?? refuse(`${quoted(named)} is not belfry or statuspage.`);
      return newWebhookCredentials(vault, format);
    },
    payloadFormat: (credentials, vault) =>
      (vault.unseal(credentials) as WebhookCredentials).format ?? 'belfry',
  },
};
