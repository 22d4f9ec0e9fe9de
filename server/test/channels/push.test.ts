import { expect, test } from 'vitest';
import { push } from '../../src/channels/push/push.ts';
import { generateVapidKeys } from '../../src/channels/push/vapid.ts';
import { pushServiceStandIn } from '../support/stand-ins.ts';
import { content, incidentEvent, LINK, message, open, project, receive } from './fixtures.ts';
import { browser, vapid } from './providers.ts';

const service = () => receive(pushServiceStandIn(vapid.publicKey));
const to = (address: string, changes = {}) => message({ address, credentials: browser.keys, ...changes });

test("an incident's notifications replace each other, and component changes do not", async () => {
  const receiver = await service();
  const transport = open(push, vapid);
  for (const threadId of ['incident-7', project.id]) {
    for (const timestamp of ['2026-07-01T07:00:00Z', '2026-07-01T08:00:00Z']) {
      await transport.send(to(receiver.url(), { threadId, event: { ...incidentEvent(), timestamp } }));
    }
  }
  expect(browser.read(receiver.accepted[0])).toEqual({
    title: '[Major] API errors',
    body: 'We are looking into it.',
    url: LINK,
    tag: 'incident-7',
  });
  expect(new Set(receiver.accepted.map((request) => browser.read(request).tag)).size).toBe(3);
  expect(new Set(receiver.accepted.map(({ headers }) => headers.topic)).size).toBe(3);
});

test('each push service gets one token, renewed before it expires', async () => {
  const services = [await service(), await service()];
  let hours = 0;
  const transport = open(push, vapid, { clock: { now: () => new Date(hours * 3_600_000) } });
  for (hours of [0, 1, 11]) for (const each of services) await transport.send(to(each.url(`/${hours}`)));
  for (const { accepted } of services) {
    const [first, second, third] = accepted.map(({ headers }) => headers.authorization);
    expect([accepted.length, second === first, third === first]).toEqual([3, true, false]);
  }
});

test('a subscription with broken keys is refused, and sends nothing', async () => {
  const receiver = await service();
  const credentials = { ...browser.keys, p256dh: 'A'.repeat(87) };
  expect(await open(push, vapid).send(to(receiver.url(), { credentials }))).toMatchObject({
    kind: 'refused',
  });
  expect(receiver.requests).toEqual([]);
});

test.each([
  { subject: 'mailto:ops@localhost' },
  { subject: 'mailto: ops@example.com' },
  { subject: 'https://localhost:4000' },
  { subject: 'http://example.com' },
  { subject: 'ops@example.com' },
  { privateKey: generateVapidKeys().privateKey },
  { privateKey: 'short' },
])('settings number %# are refused on saving', (wrong) => {
  expect(push.settings.safeParse({ ...vapid, ...wrong }).error?.issues).toMatchObject([
    { path: Object.keys(wrong) },
  ]);
});

test('the longest message fills what Firefox on Android takes, and Edge is waited for', async () => {
  const receiver = await service();
  const transport = open(push, vapid);
  const long = to(receiver.url(), { content: content({ text: 'a'.repeat(5000) }) });
  receiver.replyNext({ status: 406, headers: { 'retry-after': '90' } });
  expect(await transport.send(long)).toMatchObject({ kind: 'retry', waitMs: 90_000 });
  expect(await transport.send(long)).toMatchObject({ kind: 'sent' });
  expect(receiver.accepted[0].raw.length).toBe(2744);
});
