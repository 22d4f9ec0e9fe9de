import { describe, expect, test } from 'vitest';
import { discord } from '../../src/channels/discord/discord.ts';
import { slackBot } from '../../src/channels/slack/bot.ts';
import { slack } from '../../src/channels/slack/incoming-webhook.ts';
import { exchangeCode, installUrl, listChannels } from '../../src/channels/slack/web-api.ts';
import { discordStandIn, formOf, slackApiStandIn } from '../support/stand-ins.ts';
import {
  content,
  incidentEvent,
  loopbackClient,
  message,
  open,
  project,
  receive,
  sendStory,
} from './fixtures.ts';

test('Slack shows a coloured bar, labelled rows and short links', async () => {
  const receiver = await receive();
  const url = `https://grafana.example.com/d/${'x'.repeat(80)}?a=1&b=2`;
  await open(slack, { url: receiver.url() }).send(
    message({ content: content({ text: `See ${url}. @here` }) }),
  );
  expect(receiver.requests[0].json.attachments).toMatchObject([
    {
      color: '#e8590c',
      blocks: [
        { fields: [{ text: '*Severity*\nMajor', verbatim: true }] },
        { text: { text: `See <${url.replace('&', '&amp;')}|${url.slice(8, 47)}…>. @here`, verbatim: true } },
        { elements: [{ text: '*Impact*' }] },
        { text: { type: 'plain_text', text: 'Orders fail.' } },
        { elements: [{ text: '<https://status.example.com/incidents/7|Read more>' }] },
      ],
    },
  ]);
});

describe('a Slack bot', () => {
  const FIRST = '1700000000.000100';
  async function setUp() {
    const receiver = await receive(slackApiStandIn('xoxb-token'));
    const bot = (channel = '#incidents') =>
      open(slackBot, { token: 'xoxb-token', channel, apiUrl: receiver.url('/api') });
    const calls = () =>
      receiver.requests.map(({ path, json }) =>
        [path.slice(10), json.text, json.ts ?? json.thread_ts].join(' ').trim(),
      );
    return { receiver, bot, calls };
  }

  test('replies in the thread, and keeps the first message up to date', async () => {
    const { receiver, bot, calls } = await setUp();
    await sendStory(
      bot(),
      ['incident.opened', 'incident.updated', 'incident.resolved'].map((type) => incidentEvent(type)),
    );
    expect(calls()).toEqual([
      'postMessage incident.opened',
      `update incident.updated ${FIRST}`,
      `postMessage incident.updated ${FIRST}`,
      `update incident.resolved ${FIRST}`,
      `postMessage incident.resolved ${FIRST}`,
    ]);
    expect(receiver.requests.filter(({ json }) => json.reply_broadcast)).toEqual([receiver.requests[4]]);
  });

  test('posts no reply while the edit must be tried again', async () => {
    const { receiver, bot } = await setUp();
    const earlier = await sendStory(bot(), [incidentEvent()]);
    receiver.replyNext(503);
    expect(await bot().send(message({ earlier }))).toMatchObject({ kind: 'retry' });
    expect(receiver.requests).toHaveLength(2);
  });

  test('starts afresh after the first message was deleted, in another channel, and for component changes', async () => {
    const { receiver, bot, calls } = await setUp();
    const earlier = await sendStory(bot(), [incidentEvent()]);
    const afresh = 'postMessage [Major] API errors';
    receiver.replyNext({ body: { ok: false, error: 'message_not_found' } });
    await bot().send(message({ earlier }));
    await bot('C100').send(message({ earlier }));
    await bot().send(message({ earlier, threadId: project.id }));
    expect(calls().slice(2)).toEqual([afresh, afresh, afresh]);
  });
});

describe('installing the Slack app', () => {
  const app = { clientId: 'id', clientSecret: 'client-secret', redirectUri: 'https://example.com/back' };

  test('exchanges the code for a token, and reports a refusal without secrets', async () => {
    expect(new URL(installUrl(app, 'a&b')).searchParams.get('state')).toBe('a&b');
    const receiver = await receive(() => ({
      body: { ok: true, access_token: 'xoxb', team: { id: 'T1', name: 'Acme' } },
    }));
    const exchange = () =>
      exchangeCode(loopbackClient(), { ...app, apiUrl: receiver.url('/api') }, 'the-code');
    expect(await exchange()).toEqual({ token: 'xoxb', team: { id: 'T1', name: 'Acme' } });
    expect(formOf(receiver.requests[0])).toEqual({ code: 'the-code', redirect_uri: app.redirectUri });
    expect(receiver.requests[0].headers.authorization).toBe(`Basic ${btoa('id:client-secret')}`);

    receiver.replyNext({ body: { ok: false, error: 'bad client-secret' } });
    await expect(exchange()).rejects.toThrow('"error":"bad [hidden]"');
  });

  test('lists channels until the cursor is empty, past an empty page', async () => {
    const channels = Array.from({ length: 999 }, (_, at) => ({
      id: `C${at}`,
      name: 'x'.repeat(80),
      is_private: true,
    }));
    const receiver = await receive((request) => ({
      body: formOf(request).cursor
        ? { ok: true, channels, response_metadata: { next_cursor: '' } }
        : { ok: true, channels: [], response_metadata: { next_cursor: 'more' } },
    }));
    const bot = { token: 'xoxb', apiUrl: receiver.url('/api') };
    expect(await listChannels(loopbackClient(), bot)).toEqual({ channels: [], nextCursor: 'more' });
    const last = await listChannels(loopbackClient(), bot, 'more');
    expect([last.channels.length, last.channels[0].isPrivate, last.nextCursor]).toEqual([999, true, null]);
  });
});

test("Discord keeps the URL's thread and the text's links, and waits as long as its reply says", async () => {
  const receiver = await receive(() => ({
    status: 429,
    headers: { 'retry-after': '2' },
    body: { retry_after: 1.25 },
  }));
  const transport = open(discord, { url: receiver.url('/hook?thread_id=5') });
  const outcome = await transport.send(
    message({ content: content({ text: 'a_b https://example.com/a_b' }) }),
  );
  expect(outcome).toMatchObject({ kind: 'retry', waitMs: 1250 });
  expect(receiver.requests[0].path).toBe('/hook?thread_id=5&wait=true');
  expect(receiver.requests[0].json.embeds[0].description).toBe('a\\_b https://example.com/a_b');
});

test.each(['http://localhost:4000/p/1', 'http://belfry/p/1'])(
  'Discord gets the link %s in the text, since it would refuse it on the title',
  async (url) => {
    const receiver = await receive(discordStandIn);
    const long = message({ content: content({ url, text: 'a'.repeat(5000) }) });
    expect(await open(discord, { url: receiver.url() }).send(long)).toMatchObject({ kind: 'sent' });
    expect(receiver.accepted[0].json.embeds[0].description.split('\n')[0]).toBe(url);
  },
);
