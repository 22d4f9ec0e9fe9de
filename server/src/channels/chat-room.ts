import { z } from 'zod';
import type { HttpRequest } from '../platform/http/client.ts';
import type { Channel, Message } from './channel.ts';
import { type HttpProtocol, httpSender, rateLimit } from './http-exchange.ts';

/** The `credentials` of a message to a subscriber's chat room. Whoever knows the URL can post there. */
export interface RoomCredentials {
  url: string;
}

interface ChatService {
  kind: string;
  label: string;
  protocol: HttpProtocol;
  request(url: string, message: Message): HttpRequest;
  /** For a service that limits a sender over all rooms. */
  perSecond?: number;
}

/** The channel to all of a project's subscribers on one chat service. Each has an incoming webhook of its own. */
export function subscribersRooms(service: ChatService): Channel<Record<string, never>> {
  const { kind, label, protocol, perSecond } = service;
  return {
    kind,
    label,
    description: `Posts each public event to the ${label} channel that a subscriber gave.`,
    medium: 'chat',
    reachesPeople: false,
    settings: z.object({}),
    open: (_settings, tools) => ({
      concurrency: 32,
      maxOpen: 500,
      rateLimit: perSecond ? rateLimit(kind, perSecond) : undefined,
      send: httpSender(tools, { ...protocol, hostPerRecipient: true }, (message) =>
        service.request((message.credentials as RoomCredentials).url, message),
      ),
    }),
  };
}
