import { describe, expect, test } from 'vitest';
import type { Message } from '../../src/channels/channel.ts';
import { destinationChannels } from '../../src/channels/registry.ts';
import { describeSettings } from '../../src/channels/settings.ts';
import { content, incidentEvent, LINK, loopbackClient, message, open, receive } from './fixtures.ts';
import { providers, SECRET } from './providers.ts';

const AWKWARD = `<!channel> <@U1> @everyone **bold** [x](https://example.com) "q" \\ & {{ id }} $& 👩‍👩‍👧 שלום`;

/** The same words in every place that holds a user's text. */
function saying(words: string): Partial<Message> {
  const rows = (count: number) =>
    Array.from({ length: count }, (_, row) => ({ label: `Row ${row}`, value: words }));
  return {
    event: incidentEvent('incident.opened', { title: words }),
    content: content({ title: words, text: words, facts: rows(12), sections: rows(12) }),
  };
}

test('every chat and webhook destination is under contract', () => {
  const covered = providers.map(({ channel }) => channel);
  expect(destinationChannels.filter((each) => each.medium === 'chat' && !covered.includes(each))).toEqual([]);
});

describe.each(providers)('$name', (provider) => {
  const hostPerRecipient = ['push', 'subscriberWebhook'].includes(provider.channel.kind);

  async function setUp(http = loopbackClient()) {
    const receiver = await receive(provider.standIn());
    const transport = open(provider.channel, provider.settings(receiver.url('')), { http });
    const send = (changes = {}) =>
      transport.send(message({ ...provider.recipient?.(receiver.url('')), ...changes }));
    const sent = () =>
      JSON.stringify(provider.read?.(receiver.requests.at(-1)!) ?? receiver.requests.at(-1)!.json);
    return { receiver, transport, send, sent };
  }

  test('delivers the title, the update and the link in one request', async () => {
    const { receiver, send, sent } = await setUp();
    expect(await send()).toMatchObject({ kind: 'sent' });
    expect(receiver.requests).toHaveLength(1);
    for (const part of ['API errors', 'We are looking into it.', LINK]) expect(sent()).toContain(part);
  });

  test('delivers a message that is only a title', async () => {
    const { send } = await setUp();
    expect(await send({ content: content({ text: '', facts: [], sections: [] }) })).toMatchObject({
      kind: 'sent',
    });
  });

  test("classes the provider's failures, without trying again itself", async () => {
    const { receiver, send } = await setUp();
    const failures = [
      ...provider.failures,
      [500, 'retry'],
      [503, 'retry'],
      [{ hangUp: true }, 'retry'],
    ] as const;
    for (const [reply, kind] of failures) {
      receiver.replyNext(reply);
      const outcome = await send();
      expect([reply, outcome.kind, 'providerDown' in outcome]).toEqual([reply, kind, false]);
    }
    expect(receiver.requests).toHaveLength(failures.length);
  });

  test('states its rate limit, and passes on the wait of a 429', async () => {
    const { receiver, transport, send } = await setUp();
    expect(transport.rateLimit?.perSecond).toBe(provider.perSecond);
    expect(transport.rateLimit?.account ?? '').not.toContain(SECRET);
    receiver.replyNext({ status: 429, headers: { 'retry-after': '7' } });
    expect(await send()).toMatchObject({ kind: 'retry', waitMs: 7000 });
  });

  test("gives up at the message's timeout", async () => {
    const { receiver, send } = await setUp();
    receiver.hold();
    expect(await send({ timeoutMs: 20 })).toMatchObject({
      kind: 'retry',
      detail: 'No answer within 0.02 s.',
    });
  });

  test('blames the provider for a refused connection only where all recipients share it', async () => {
    const { receiver, send } = await setUp();
    await receiver.close();
    const outcome = await send();
    expect([outcome.kind, 'providerDown' in outcome]).toEqual(['retry', !hostPerRecipient]);
  });

  test('goes through the address guard', async () => {
    const { receiver, send } = await setUp(loopbackClient([]));
    expect(await send()).toMatchObject({ kind: hostPerRecipient ? 'refused' : 'setup' });
    expect(receiver.connections).toBe(0);
  });

  test('fits 20,000 characters to every limit, and keeps the link', async () => {
    const { send, sent } = await setUp();
    for (const unit of ['word ', '&<*_"', '👩‍👩‍👧', '障', 'https://example.com/?a&b ']) {
      expect(await send(saying(unit.repeat(20_000 / unit.length)))).toMatchObject({ kind: 'sent' });
      expect(sent()).toContain(LINK);
      expect(sent()).not.toMatch(/\\ud[89a-f]|\u200d(…|\.\.\.)|👩(…|\.\.\.)/);
    }
  });

  test('keeps awkward text as text', async () => {
    const { send, sent } = await setUp();
    expect(await send(saying(AWKWARD))).toMatchObject({ kind: 'sent' });
    expect(sent()).toContain('{{ id }} $&');
    expect(sent()).toContain('👩‍👩‍👧 שלום');
    expect(provider.misreads?.(sent()) ?? false).toBe(false);
  });

  test('stores no secret, even from a server that echoes the request', async () => {
    const { receiver, send } = await setUp();
    const echoes = [
      (path: string) => `Cannot POST ${path}`,
      (path: string) => `No route\n\0for ${receiver.url(path)}`,
      (_path: string, authorization = '') => `Bad credentials: ${authorization}`,
      () => `Unknown key ${SECRET}`,
    ];
    for (const echo of echoes) {
      receiver.respondWith(({ path, headers }) => ({ status: 400, body: echo(path, headers.authorization) }));
      const { detail } = await send();
      expect(detail).toMatch(/^HTTP 400: [ -~]+$/);
      expect(detail).not.toMatch(/s3cret|127\.0\.0\.1|[\w+/-]{24}/);
    }
  });

  test('marks as secret every setting that holds one', () => {
    const settings: Record<string, unknown> = { ...provider.settings('https://example.com') };
    const readable = describeSettings(provider.channel.settings).filter(({ secret }) => !secret);
    expect(JSON.stringify(readable.map(({ name }) => settings[name]))).not.toContain(SECRET);
  });
});
