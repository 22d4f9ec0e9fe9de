import {
  subscriberWebhook,
  type WebhookCredentials,
  webhookFormat,
} from '../../../channels/webhook/webhook.ts';
import { oncePer } from '../../../platform/once-per.ts';
import type { Vault } from '../../../platform/vault.ts';
import { contactIn, endpointsIn, urlOrRefusal } from '../endpoints/cells.ts';
import { endpointUrl } from '../endpoints/endpoint.ts';
import { quoted, refuse } from '../file-row.ts';
import type { SubscriberKind } from '../kind.ts';
import { newWebhookCredentials } from './secrets.ts';

/** Making the schema costs more than reading a row. */
const urlSchemaOf = oncePer(endpointUrl);

export const webhookKind: SubscriberKind = {
  name: 'webhook',
  description: 'By a request to their URL.',
  channel: subscriberWebhook,

  lanes: 'strangers',
  account: () => Promise.resolve({ settings: {} }),
  whenGone: 'suppress',

  abridged: (url) => `${new URL(url).host}/…${url.slice(-4)}`,
  // A body in Statuspage's shape hands the link to the receiver.
  linkHolder: ({ contact, credentials }, vault) =>
    formatOf(credentials!, vault) === 'belfry' ? contact : null,
  signUp: { form: 'webhook', isOpen: (_project, { hasMail, allowWebhooks }) => hasMail && allowWebhooks },
  endpoint: {
    isSecret: false,
    addressOf: (url) => url,
    credentials: (vault, _url, format) => newWebhookCredentials(vault, format),
  },
  typed: {
    field: 'webhook',
    description: 'Or the URL of their own service, to which each event is posted as signed JSON.',
    noun: 'a URL',
    schema: urlSchemaOf,
  },
  file: {
    claims: (row) => row.one('URL') !== '',
    address: (row, services) => ({
      address: urlOrRefusal(row, urlSchemaOf(services)),
      contact: contactIn(row),
    }),
    mentions: endpointsIn,
    credentials(row, { vault }) {
      // Only Belfry's own export names a format, so any other receiver was written for Statuspage.
      const named = row.one('WEBHOOK_FORMAT').toLowerCase() || 'statuspage';
      const format =
        webhookFormat.safeParse(named).data ?? refuse(`${quoted(named)} is not belfry or statuspage.`);
      return newWebhookCredentials(vault, format);
    },
    payloadFormat: formatOf,
  },
};

function formatOf(credentials: string, vault: Vault): string {
  return (vault.unseal(credentials) as WebhookCredentials).format ?? 'belfry';
}
