import { z } from 'zod';
import type { HttpRequest } from '../../platform/http/client.ts';
import type { Channel, Message } from '../channel.ts';
import { subscribersRooms } from '../chat-room.ts';
import { byStatus, type HttpProtocol, httpSender, jsonRequest, rateLimit } from '../http-exchange.ts';
import { webhookUrl } from '../settings.ts';
import { slackMessage } from './blocks.ts';

const settings = z.object({
  url: webhookUrl({
    help: 'In your Slack app, under Incoming Webhooks.',
    placeholder: 'https://hooks.slack.com/services/…',
  }),
});

const goneErrors = new Set(['no_service', 'no_active_hooks', 'invalid_token', 'team_disabled']);

const protocol: HttpProtocol = {
  judge: ({ status, body }) => (goneErrors.has(body.trim()) ? { kind: 'gone' } : byStatus(status)),
};

export const slack: Channel<z.infer<typeof settings>> = {
  kind: 'slack',
  label: 'Slack (incoming webhook)',
  description: 'Posts each event to one Slack channel.',
  medium: 'chat',
  reachesPeople: false,
  chatRoom: 'flat',
  settings,
  open: ({ url }, tools) => ({
    concurrency: 1,
    rateLimit: rateLimit(url, 1),
    send: httpSender(tools, protocol, (message) => request(url, message)),
  }),
};

export const subscriberSlack = subscribersRooms({
  kind: 'subscriberSlack',
  label: 'Slack',
  protocol,
  request,
});

function request(url: string, { content }: Message): HttpRequest {
  return jsonRequest(url, slackMessage(content));
}
