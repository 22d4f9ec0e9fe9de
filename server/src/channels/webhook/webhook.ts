import { z } from 'zod';
import type { Channel, ChannelTools, Message, Outcome } from '../channel.ts';
import { exchange, type HttpProtocol, neverThrowing } from '../http-exchange.ts';
import { oncePerContent } from '../once-per-content.ts';
import { setting, webhookUrl } from '../settings.ts';
import { newSigningSecrets, signatureHeaders, type SigningSecrets, signingSecrets } from './signing.ts';
import { statuspageBodies } from './statuspage.ts';

export const webhookFormat = z.enum(['belfry', 'statuspage']);

/** The `credentials` of a message to a webhook subscriber. */
export interface WebhookCredentials {
  signing: SigningSecrets;
  format?: z.infer<typeof webhookFormat>;
}

const settings = z.object({
  url: webhookUrl({ placeholder: 'https://example.com/hooks/belfry' }),
  format: setting(webhookFormat.default('belfry'), {
    label: 'Body',
    help: 'Choose "statuspage" for a receiver that was written for Statuspage.',
  }),
  signing: setting(signingSecrets.default(newSigningSecrets), { label: 'Signing secrets', internal: true }),
});
export type WebhookSettings = z.infer<typeof settings>;

/** Standard Webhooks retries every failure but 410: a 404 or 401 is often a deployment half done. */
const toDestination: HttpProtocol = {
  judge: ({ status }) => ({ kind: status < 300 ? 'sent' : status === 410 ? 'gone' : 'retry' }),
};
const toSubscriber: HttpProtocol = { ...toDestination, hostPerRecipient: true };

export const webhook: Channel<WebhookSettings> = {
  kind: 'webhook',
  carriesData: true,
  label: 'Webhook',
  description: 'Posts each event as signed JSON to your own service.',
  medium: 'chat',
  reachesPeople: false,
  settings,
  open: ({ url, ...credentials }, tools) => ({
    concurrency: 4,
    send: neverThrowing((message) => post(tools, toDestination, url, credentials, message)),
  }),
};

/** One transport serves all of a project's webhook subscribers. */
export const subscriberWebhook: Channel<Record<string, never>> = {
  kind: 'subscriberWebhook',
  carriesData: true,
  label: 'Webhook',
  description: 'Posts each public event as signed JSON to the URL that a subscriber gave.',
  medium: 'chat',
  reachesPeople: false,
  settings: z.object({}),
  open: (_settings, tools) => ({
    concurrency: 64,
    maxOpen: 1000,
    send: neverThrowing((message) =>
      post(tools, toSubscriber, message.address ?? '', message.credentials as WebhookCredentials, message),
    ),
  }),
};

async function post(
  tools: ChannelTools,
  protocol: HttpProtocol,
  url: string,
  { signing, format }: WebhookCredentials,
  message: Message,
): Promise<Outcome> {
  const postOne = (id: string, body: Buffer): Promise<Outcome> => {
    const headers = signatureHeaders(signing, id, tools.clock.now(), body);
    headers['content-type'] = 'application/json';
    return exchange(tools, protocol, message, { url, headers, body });
  };
  if (format !== 'statuspage') return postOne(message.id, belfryBody(message));

  const meta = {
    unsubscribe: message.personal.unsubscribeUrl ?? null,
    documentation: message.event.data.project.url,
    generated_at: message.event.timestamp,
  };
  let outcome!: Outcome;
  for (const [index, fields] of statuspageFields(message).entries()) {
    const id = index === 0 ? message.id : `${message.id}-${index}`;
    outcome = await postOne(id, Buffer.from(`{"meta":${JSON.stringify(meta)},${fields}}`));
    if (outcome.kind !== 'sent') break;
  }
  return outcome;
}

const belfryBody = oncePerContent(({ event: { type, timestamp, data } }) =>
  Buffer.from(JSON.stringify({ type, timestamp, data })),
);

/** Each body's JSON without its braces, so that only the personal `meta` is serialised per reader. */
const statuspageFields = oncePerContent(({ event }) =>
  statuspageBodies(event).map((body) => JSON.stringify(body).slice(1, -1)),
);
