import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { readSmsCallback } from '../../src/channels/sms/callbacks.ts';
import { sms } from '../../src/channels/sms/sms.ts';
import { countSegments, smsText } from '../../src/messages/sms-text.ts';
import { formOf, twilioError, twilioStandIn } from '../support/stand-ins.ts';
import { content, LINK, message, open, receive } from './fixtures.ts';
import { twilioAccount } from './providers.ts';

const NUMBER = '+12025550123';
const url = 'https://status.example.com/hooks/twilio/1';

test.each([
  ['160 letters', 'a'.repeat(160), 1],
  ['161 letters', 'a'.repeat(161), 2],
  ['307 letters', 'a'.repeat(307), 3],
  ['81 euro signs', '€'.repeat(81), 2],
  ['150 letters and an emoji', `${'a'.repeat(150)}🔥`, 3],
  ['70 Cyrillic letters', 'я'.repeat(70), 1],
  ['67 emoji, none split', '🔥'.repeat(67), 3],
])('counts the segments of %s', (_name, text, segments) => {
  expect(countSegments(text)).toBe(segments);
});

test('a long text is cut to 300 characters before the link, and typography costs no extra segment', () => {
  const text = smsText(content({ text: 'It’s “down” – again… '.repeat(100) }));
  expect(text.length).toBeLessThanOrEqual(300);
  expect(text.endsWith(`...\n${LINK}`)).toBe(true);
  expect(countSegments(text)).toBe(2);
});

test("a message names its service and callback, and its answer holds Twilio's id but no number", async () => {
  const receiver = await receive(twilioStandIn(twilioAccount.accountSid, twilioAccount.authToken));
  const from = `MG${'0'.repeat(32)}`;
  const transport = open(sms, { ...twilioAccount, from, apiUrl: receiver.url(), statusCallbackUrl: url });
  expect(await transport.send(message({ address: NUMBER }))).toMatchObject({
    kind: 'sent',
    reference: 'SM1',
  });
  expect(formOf(receiver.requests[0])).toEqual({
    To: NUMBER,
    MessagingServiceSid: from,
    Body: `[Major] API errors\nWe are looking into it.\n${LINK}`,
    StatusCallback: url,
    ValidityPeriod: '3600',
  });

  receiver.replyNext(twilioError(400, 21614, `${NUMBER} is not a mobile number`));
  expect((await transport.send(message({ address: NUMBER }))).detail).toContain(
    '[hidden] is not a mobile number',
  );
});

function signed(fields: Record<string, string>) {
  const data = url + Object.entries(fields).sort().flat().join('');
  return { url, fields, signature: createHmac('sha1', 'token').update(data).digest('base64') };
}

test.each([
  [
    { MessageSid: 'SM1', MessageStatus: 'delivered' },
    { kind: 'delivered', reference: 'SM1' },
  ],
  [{ MessageSid: 'SM1', MessageStatus: 'sent', From: NUMBER }, { kind: 'other' }],
  [
    { MessageStatus: 'failed', ErrorCode: '21610' },
    { kind: 'failed', failure: 'gone' },
  ],
  [{ MessageStatus: 'undelivered', ErrorCode: '30005' }, { failure: 'goneIfRepeated' }],
  [
    { MessageStatus: 'undelivered', ErrorCode: '30007' },
    { failure: 'refused', detail: 'It was filtered as spam: error 30007' },
  ],
  [
    { From: NUMBER, Body: ' Stop ' },
    { kind: 'stop', number: NUMBER },
  ],
  [{ From: NUMBER, Body: 'Arrêt', OptOutType: 'STOP' }, { kind: 'stop' }],
  [{ From: NUMBER, Body: 'START' }, { kind: 'start' }],
  [{ From: NUMBER, Body: 'Yes' }, { kind: 'start' }],
  [{ MessageStatus: 'undelivered', ErrorCode: '30034' }, { failure: 'setup' }],
  [{ From: NUMBER, Body: 'When will it stop?' }, { kind: 'other' }],
])('reads the callback %j', (fields, meaning) => {
  expect(readSmsCallback('token', signed(fields))).toMatchObject(meaning);
});

test('a callback that Twilio did not sign is not read', () => {
  const callback = signed({ From: NUMBER, Body: 'STOP' });
  expect(readSmsCallback('another token', callback)).toBeNull();
  expect(readSmsCallback('token', { ...callback, signature: undefined })).toBeNull();
  expect(
    readSmsCallback('token', { ...callback, fields: { From: '+12025550199', Body: 'STOP' } }),
  ).toBeNull();
});
