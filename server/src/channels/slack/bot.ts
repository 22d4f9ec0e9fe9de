import { z } from 'zod';
import { SUMMARIZED } from '../../events/catalogue.ts';
import type { HttpReply } from '../../platform/http/client.ts';
import { line, required } from '../../platform/input.ts';
import type { Channel, ChannelTools, Message, Outcome } from '../channel.ts';
import {
  byStatus,
  exchange,
  jsonRequest,
  neverThrowing,
  rateLimit,
  replyFields,
  urlBelow,
  type ReplyMeaning,
} from '../http-exchange.ts';
import { setting, targetUrl } from '../settings.ts';
import { continuesStory } from '../story.ts';
import { slackMessage } from './blocks.ts';
import { SLACK_API_URL } from './web-api.ts';

const settings = z.object({
  token: setting(required(line(500)).optional(), {
    label: 'Bot token',
    help: "Leave it out to use the project's Slack connection.",
    secret: true,
    placeholder: 'xoxb-…',
  }),
  channel: setting(required(line(100)), {
    label: 'Channel',
    help: 'Its ID or name. Invite the bot to a private channel first.',
    placeholder: '#incidents',
  }),
  apiUrl: setting(targetUrl.default(SLACK_API_URL), {
    label: 'API URL',
    help: 'Change it for GovSlack or a compatible service.',
    target: true,
  }),
});
type Settings = z.infer<typeof settings>;

export const slackBot: Channel<Settings> = {
  kind: 'slackBot',
  label: 'Slack (bot)',
  description: "Gives each incident a Slack thread, whose first message shows the incident's present state.",
  medium: 'chat',
  reachesPeople: false,
  chatRoom: 'threaded',
  settings,
  open: (bot, tools) => ({
    concurrency: 1,
    rateLimit: rateLimit(`${bot.token} ${bot.channel}`, 1),
    send: neverThrowing((message) => send(bot, tools, message)),
  }),
};

/** Every reference names the thread's first message, and the channel as it was set at that time. */
async function send(bot: Settings, tools: ChannelTools, message: Message): Promise<Outcome> {
  if (!bot.token) return { kind: 'setup', detail: 'The project is not connected to Slack.' };
  const shown = slackMessage(message.content);
  const authorization = { authorization: `Bearer ${bot.token}` };
  const call = (method: string, fields: object): Promise<Outcome> =>
    exchange(tools, { judge: (reply) => judge(reply, bot.channel) }, message, {
      ...jsonRequest(urlBelow(bot.apiUrl, `/${method}`), { ...shown, ...fields }, authorization),
      // A success repeats the whole message, with six bytes for each character beyond ASCII.
      maxReplyBytes: 1_000_000,
    });
  const startThread = (): Promise<Outcome> => call('chat.postMessage', { channel: bot.channel });

  const reference = message.earlier.at(-1)?.reference ?? '';
  const [channel, ts, ...channelAsSet] = reference.split(' ');
  if (!continuesStory(message) || channelAsSet.join(' ') !== bot.channel) return startThread();

  // The edit goes first, because it can be repeated unseen and the reply cannot.
  // A model's summary tells too little to stand for the incident.
  const edit = message.event.type === SUMMARIZED ? null : await call('chat.update', { channel, ts });
  if (edit?.kind === 'retry') return edit;
  if (edit?.kind === 'gone') return startThread();
  const reply = await call('chat.postMessage', {
    channel,
    thread_ts: ts,
    reply_broadcast: ['incident.resolved', 'incident.retracted'].includes(message.event.type),
  });
  return reply.kind === 'sent' ? { ...reply, reference } : reply;
}

const errors: [ReplyMeaning['kind'], RegExp][] = [
  ['gone', /^(channel_not_found|is_archived|account_inactive|token_revoked|message_not_found)$/],
  ['retry', /^(rate_?limited|service_unavailable|fatal_error|internal_error|request_timeout)$/],
  ['setup', /^(not_in_channel|restricted_action.*|token_expired|invalid_auth|not_authed|missing_scope)$/],
];

/** The Web API answers 200 to failures too. */
function judge(reply: HttpReply, channelAsSet: string): ReplyMeaning {
  if (reply.status >= 300) return byStatus(reply.status, { 404: 'setup' });
  const { ok, error, channel, ts } = replyFields(reply);
  if (ok === true) return { kind: 'sent', reference: [channel, ts, channelAsSet].join(' ') };
  if (typeof error !== 'string') return { kind: 'retry' };
  return { kind: errors.find(([, names]) => names.test(error))?.[0] ?? 'refused' };
}
