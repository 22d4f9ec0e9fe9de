import { expect, test } from 'vitest';
import { mailOf } from '../../../src/channels/email/mime.ts';
import { resendError } from '../../support/resend.ts';
import { mail, mailContent, mails, openMail, resendStandIn } from './fixtures.ts';

async function overResend(changes = {}) {
  const resend = await resendStandIn();
  const transport = openMail({ primary: { resend: { ...resend.settings, ...changes } } });
  const sendAll = (messages: ReturnType<typeof mails>) =>
    Promise.all(messages.map((each) => transport.send(each)));
  return { resend, transport, sendAll };
}

test('a mail goes with both parts and its headers', async () => {
  const { resend, transport } = await overResend();
  const outcome = await transport.send(mail());
  const url = 'https://status.example.com/hooks/unsubscribe/reader';
  expect(outcome).toMatchObject({ kind: 'sent', reference: resend.mails[0]!.id });
  expect(resend.mails).toMatchObject([
    {
      from: '"Acme Status" <status@example.com>',
      to: ['reader@example.com'],
      subject: '[Major] Acme (API): API errors',
      text: expect.stringContaining(url),
      html: expect.stringContaining(url),
      headers: { 'List-Unsubscribe': `<${url}>`, 'Message-ID': '<delivery-reader@example.com>' },
    },
  ]);
});

test('mails go in batches of 100, within the rate limit', async () => {
  const { resend, sendAll } = await overResend();
  resend.requestsPerSecond = 2;
  await sendAll(mails(250));
  expect(resend.receiver.requests.map(({ json, status }) => [json.length, status])).toEqual([
    [100, 200],
    [100, 200],
    [50, 200],
  ]);
});

test('one bad address in a batch fails alone', async () => {
  const { resend, sendAll } = await overResend();
  const outcomes = await sendAll([mail(3), mail(2, { address: 'nobody' }), mail(1)]);
  const idOf = (address: string) => resend.mails.find(({ to }) => to[0] === address)!.id;
  expect(outcomes).toMatchObject([
    { kind: 'sent', reference: idOf('3@example.com') },
    { kind: 'refused', detail: 'Invalid `to` field.' },
    { kind: 'sent', reference: idOf('1@example.com') },
  ]);
});

test('mails with attachments go one by one', async () => {
  const { resend, sendAll } = await overResend();
  const content = mailContent();
  mailOf(content).attachments = [{ filename: 'a.ics', contentType: 'text/calendar', content: 'BEGIN' }];
  await sendAll([mail(1), mail(2, { content }), mail(3, { content }), mail(4)]);
  expect(resend.mails.map(({ attachments }) => attachments?.[0]?.content)).toEqual([
    undefined,
    undefined,
    btoa('BEGIN'),
    btoa('BEGIN'),
  ]);
});

test('a batch whose answer is lost is asked for again, and nobody gets two mails', async () => {
  const { resend, sendAll } = await overResend();
  resend.answersToLose = 2;
  expect(await sendAll(mails(5))).toMatchObject(Array(5).fill({ kind: 'sent' }));
  expect(resend.mails).toHaveLength(5);
});

test('the same mails sent again after a crash, in any order, are not delivered twice', async () => {
  const { resend, sendAll } = await overResend();
  await sendAll(mails(5));
  const restarted = openMail({ primary: { resend: resend.settings } });
  const outcomes = await Promise.all(
    mails(5)
      .reverse()
      .map((each) => restarted.send(each)),
  );
  expect(outcomes).toMatchObject(Array(5).fill({ kind: 'sent' }));
  expect(resend.mails).toHaveLength(5);
});

test('a failed batch that is retried with another recipient loses nothing', async () => {
  const { resend, sendAll } = await overResend();
  resend.receiver.replyNext(resendError(429, 'rate_limit_exceeded', { 'retry-after': '3' }));
  expect(await sendAll(mails(2))).toMatchObject(Array(2).fill({ kind: 'retry', waitMs: 3000 }));
  expect(await sendAll(mails(3))).toMatchObject(Array(3).fill({ kind: 'sent' }));
  expect(new Set(resend.receiver.requests.map(({ headers }) => headers['idempotency-key'])).size).toBe(2);
  expect(resend.mails).toHaveLength(3);
});

test.each([
  [401, 'restricted_api_key', 'setup'],
  [403, 'validation_error', 'setup'],
  [404, 'not_found', 'setup'],
  [422, 'invalid_from_address', 'setup'],
  [422, 'validation_error', 'refused'],
  [429, 'daily_quota_exceeded', 'setup'],
  [409, 'concurrent_idempotent_requests', 'sent'],
  [500, 'application_error', 'sent'],
])('one %i %s ends as %s', async (status, name, kind) => {
  const { resend, transport } = await overResend();
  resend.receiver.replyNext(resendError(status, name));
  expect(await transport.send(mail())).toMatchObject({ kind });
});

test('Resend is down if it keeps failing or cannot be reached, and its key is never shown', async () => {
  const { resend, transport } = await overResend();
  resend.receiver.respondWith(({ headers }) => ({ status: 503, body: `No ${headers.authorization}` }));
  const outcome = await transport.send(mail());
  expect(outcome).toMatchObject({ kind: 'retry', providerDown: true });
  expect(outcome.detail).not.toContain(resend.apiKey);
  await resend.receiver.close();
  const unconnected = openMail({ primary: { resend: resend.settings } });
  expect(await unconnected.send(mail())).toMatchObject({ kind: 'retry', providerDown: true });
});
