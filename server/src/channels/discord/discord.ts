import { z } from 'zod';
import type { Content, LabelledText } from '../../messages/content.ts';
import { cut } from '../../platform/cut.ts';
import type { HttpReply, HttpRequest } from '../../platform/http/client.ts';
import type { Channel, Message } from '../channel.ts';
import { subscribersRooms } from '../chat-room.ts';
import {
  byStatus,
  httpSender,
  jsonRequest,
  rateLimit,
  replyFields,
  type ReplyMeaning,
} from '../http-exchange.ts';
import { aroundUrls, escapeMarkdown } from '../markup.ts';
import { webhookUrl } from '../settings.ts';

const limits = { title: 256, description: 4096, fieldName: 100, fieldValue: 1024, fields: 10, embed: 6000 };
/** What all field values together may take of the embed. */
const FIELD_VALUES = 3600;
const INVALID_WEBHOOK_TOKEN = 50027;

const settings = z.object({
  url: webhookUrl({
    help: "In the channel's settings, under Integrations. For a thread or forum post, add ?thread_id=…",
    placeholder: 'https://discord.com/api/webhooks/…',
  }),
});

export const discord: Channel<z.infer<typeof settings>> = {
  kind: 'discord',
  label: 'Discord',
  description: 'Posts each event to one Discord channel.',
  medium: 'chat',
  reachesPeople: false,
  chatRoom: 'flat',
  settings,
  open({ url }, tools) {
    const { origin, pathname } = new URL(url);
    return {
      concurrency: 1,
      rateLimit: rateLimit(origin + pathname, 2),
      send: httpSender(tools, { judge }, (message) => request(url, message)),
    };
  },
};

export const subscriberDiscord = subscribersRooms({
  kind: 'subscriberDiscord',
  label: discord.label,
  protocol: { judge },
  request,
  // Discord takes 50 requests a second from one IP address, and the team's destinations need some.
  perSecond: 40,
});

function request(url: string, { content, event }: Message): HttpRequest {
  const target = new URL(url);
  // Without it, Discord answers 204 even for a message that it drops.
  target.searchParams.set('wait', 'true');
  return jsonRequest(
    target.href,
    { embeds: [embed(content, event.timestamp)], allowed_mentions: { parse: [] } },
    { 'user-agent': `DiscordBot (${new URL(content.url).origin}, 1)` },
  );
}

function judge(reply: HttpReply): ReplyMeaning {
  const { code, retry_after: seconds } = replyFields(reply);
  if (code === INVALID_WEBHOOK_TOKEN) return { kind: 'gone' };
  if (reply.status === 429 && typeof seconds === 'number')
    return { kind: 'retry', waitMs: Math.ceil(seconds * 1000) };
  return byStatus(reply.status);
}

function embed(content: Content, timestamp: string): object {
  const title = cut(content.title, limits.title, { escape: escapeMarkdown });
  const { acknowledge } = content;
  const answer = acknowledge ? [{ label: acknowledge.label, value: acknowledge.url }] : [];
  const fields = fieldsOf(content.facts, [...answer, ...content.sections]);
  const used = fields.reduce((sum, { name, value }) => sum + name.length + value.length, title.length);
  const link = `[${escapeMarkdown(content.linkLabel)}](${content.url.replaceAll(')', '%29')})`;
  // Discord refuses the whole message if the title links to a host without a dot, such as localhost.
  const url = new URL(content.url).hostname.includes('.') ? content.url : undefined;
  const text = url ? content.text : `${content.url}\n${content.text}`.trimEnd();
  const description = cut(text, Math.min(limits.description, limits.embed - used), {
    escape: escapeAroundUrls,
    // The message starts with a link as well, so one of extreme length can be left out here.
    ending: url && link.length < 1000 ? `…\n${link}` : '…',
  });
  const color = Number.parseInt(content.color.slice(1), 16);
  return { title, url, color, timestamp, fields, ...(description && { description }) };
}

function fieldsOf(
  facts: LabelledText[],
  sections: LabelledText[],
): { name: string; value: string; inline: boolean }[] {
  const shown = [...facts, ...sections].filter(({ value }) => value).slice(0, limits.fields);
  const room = Math.min(limits.fieldValue, Math.floor(FIELD_VALUES / shown.length));
  return shown.map((row) => ({
    name: cut(row.label, limits.fieldName, { escape: escapeMarkdown }),
    value: cut(row.value, room, { escape: escapeAroundUrls }),
    inline: facts.includes(row),
  }));
}

function escapeAroundUrls(text: string): string {
  return aroundUrls(text, escapeMarkdown);
}
