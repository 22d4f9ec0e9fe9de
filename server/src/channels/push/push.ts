import { createHash } from 'node:crypto';
import { cut, jsonBytes } from '../../platform/cut.ts';
import type { Channel, Message } from '../channel.ts';
import { byStatus, exchange, type HttpProtocol, neverThrowing } from '../http-exchange.ts';
import { oncePerContent } from '../once-per-content.ts';
import { continuesStory } from '../story.ts';
import { Encrypter, type PushKeys, ThreadEnded } from './encrypter.ts';
import { vapidAuthorizer, type VapidSettings, vapidSettings } from './vapid.ts';

/** The standard promises 4,096, but Mozilla encodes a message again on its way to Firefox on Android. */
const MAX_BODY_BYTES = 2744;
const ENCRYPTION_BYTES = 103;
const MAX_PAYLOAD_BYTES = MAX_BODY_BYTES - ENCRYPTION_BYTES;
const MAX_TITLE_BYTES = 500;
const KEEP_FOR_SECONDS = 24 * 60 * 60;

const protocol: HttpProtocol = {
  judge({ status }) {
    // A redirect is this endpoint's fault, not that of our keys.
    if (status >= 300 && status < 400) return { kind: 'refused' };
    // Edge's push service throttles with 406.
    return byStatus(status, { 406: 'retry' });
  },
  hostPerRecipient: true,
};

export const push: Channel<VapidSettings> = {
  kind: 'push',
  label: 'Web push',
  description: 'Shows a notification in the browsers that subscribed.',
  medium: 'push',
  reachesPeople: true,
  settings: vapidSettings,
  open(vapid, tools) {
    const authorizationFor = vapidAuthorizer(vapid, tools.clock);
    const encrypter = new Encrypter();
    return {
      concurrency: 64,
      maxOpen: 1000,
      send: neverThrowing(async (message) => {
        const { payload, headers } = (
          message.personal.acknowledgeUrl ? notificationOf : sharedNotificationOf
        )(message);
        const url = message.address ?? '';
        const authorization = authorizationFor(new URL(url).origin);
        try {
          const body = await encrypter.encrypt(message.credentials as PushKeys, payload);
          return await exchange(tools, protocol, message, {
            url,
            headers: { authorization, ...headers },
            body,
          });
        } catch (error) {
          if (error instanceof ThreadEnded)
            return { kind: 'retry', detail: 'Its encryption was interrupted.' };
          throw error;
        }
      }),
      close: () => encrypter.close(),
    };
  },
};

const sharedNotificationOf = oncePerContent(notificationOf);

function notificationOf(message: Message): { payload: string; headers: Record<string, string> } {
  const { content, event, threadId, personal } = message;
  const acknowledge = content.acknowledge && {
    ...content.acknowledge,
    url: personal.acknowledgeUrl ?? content.acknowledge.url,
  };
  // A notification replaces the one with the same tag, on the screen and in the push service's queue.
  const tag = continuesStory(message) ? threadId : `${threadId}-${event.timestamp}`;
  const frame = {
    title: cut(content.title, MAX_TITLE_BYTES, { size: jsonBytes }),
    body: '',
    url: content.url,
    tag,
    acknowledge,
  };
  const room = MAX_PAYLOAD_BYTES - Buffer.byteLength(JSON.stringify(frame));
  return {
    payload: JSON.stringify({ ...frame, body: cut(content.text, room, { size: jsonBytes }) }),
    headers: {
      'content-type': 'application/octet-stream',
      'content-encoding': 'aes128gcm',
      ttl: String(KEEP_FOR_SECONDS),
      urgency: acknowledge || (event.data.incident?.severityRank ?? 4) <= 2 ? 'high' : 'normal',
      topic: createHash('sha256').update(tag).digest('base64url').slice(0, 32),
    },
  };
}
