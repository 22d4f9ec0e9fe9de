import { expect, test } from 'vitest';
import { mailSettings } from '../../../src/channels/email/settings.ts';
import { mailSettingsFromUrl } from '../../../src/channels/email/smtp-url.ts';
import { FROM, mail, openMail, smtpServer } from './fixtures.ts';

const smtp = { host: 'mail.example.com', port: 587, tls: 'starttls' };

test.each([
  ['smtps://mail.example.com', { host: 'mail.example.com', port: 465, tls: 'implicit' }],
  ['smtp://mail.example.com', { port: 587, tls: 'starttls' }],
  ['smtp://mail.example.com?tls=none', { port: 25, tls: 'none' }],
  ['smtp://127.0.0.1.example.com', { tls: 'starttls' }],
  ['smtp://localhost:1025', { port: 1025, tls: 'none', user: undefined }],
  ['smtp://[::1]:1025/', { host: '::1', tls: 'none' }],
  ['smtp://127.0.0.1:1025?tls=starttls', { tls: 'starttls' }],
  ['smtp://ops%40example.com:p%2Fw%25@mail.example.com', { user: 'ops@example.com', password: 'p/w%' }],
  ['smtps://mail.example.com?ehlo=out.example.com', { tls: 'implicit', ehloName: 'out.example.com' }],
])('%s is read', (url, expected) => {
  expect(mailSettingsFromUrl(url, FROM).primary.smtp).toMatchObject(expected);
});

test.each([
  ['https://user:hunter2@mail.example.com', FROM, 'must look like'],
  ['smtp://user:hunter2/x@mail.example.com', FROM, 'percent-encoded'],
  ['smtp://user:hunter2%@mail.example.com', FROM, '%25'],
  ['smtp://user:hunter2@mail.example.com?secure=0', FROM, '?tls=none'],
  ['smtps://user:hunter2@mail.example.com?tls=none', FROM, 'only after smtp://'],
  ['smtp://user:hunter2@mail.example.com?rate=fast', FROM, 'The rate in BELFRY_SMTP_URL'],
  ['smtp://user:hunter2@mail.example.com?rate=0', FROM, 'The rate in BELFRY_SMTP_URL'],
  ['smtp://user:hunter2@mail.example.com?rate=1&rate=2', FROM, 'each once'],
  ['smtp://user:hunter2@mail.example.com?ehlo=a%0D%0Ab', FROM, 'The ehlo in BELFRY_SMTP_URL'],
  ['smtp://user@mail.example.com?client_secret=hunter2', FROM, 'with oauth'],
  ['smtp://user@mail.example.com?oauth=yahoo&client_secret=hunter2', FROM, 'one of microsoft'],
  ['smtp://user@mail.example.com?oauth=microsoft&client_secret=hunter2', FROM, 'The tenant in'],
  ['smtp://user@mail.example.com?oauth=google-service-account&key_file=hunter2', FROM, 'cannot be read'],
  ['smtp://user@mail.example.com', FROM, 'needs a password'],
  ['smtp://user:hunter2@mail.example.com', undefined, 'BELFRY_MAIL_FROM'],
  ['smtp://user:hunter2@mail.example.com', 'Acme', 'BELFRY_MAIL_FROM'],
])('%s with sender %s is refused without showing the password', (url, from, words) => {
  expect(() => mailSettingsFromUrl(url, from)).toThrow(words);
  expect(() => mailSettingsFromUrl(url, from)).not.toThrow('hunter2');
});

test.each([
  [{ from: 'a@example.com, b@example.com' }, 'from'],
  [{ from: 'a@example.com, B <b@example.com>' }, 'from'],
  [{ from: 'A <a@example.com>, B <b@example.com>' }, 'from'],
  [{ primary: {} }, 'primary'],
  [{ fallback: { smtp, resend: { apiKey: 're_key' } } }, 'fallback'],
  [{ primary: { smtp: { ...smtp, host: 'mail.example.com:587' } } }, 'primary.smtp.host'],
  [
    { primary: { smtp: { ...smtp, dkim: { domain: 'example.com', selector: 's', privateKey: 'key' } } } },
    'primary.smtp.dkim.privateKey',
  ],
])('%j is refused at %s', (changes, field) => {
  const { error } = mailSettings.safeParse({ from: FROM, primary: { smtp }, ...changes });
  expect(error?.issues.map(({ path }) => path.join('.'))).toEqual([field]);
});

test('the URL can set a rate', () => {
  const settings = mailSettingsFromUrl('smtp://mail.example.com?tls=none&rate=0.5', FROM);
  expect(openMail(settings).rateLimit).toMatchObject({ perSecond: 0.5 });
});

test.each([
  ['Acme: Status <status@example.com>', 'Acme: Status'],
  ['Acme, Inc. <status@example.com>', 'Acme, Inc.'],
  ['Acme (EU); Status <status@example.com>', 'Acme (EU); Status'],
  ['The "Acme" Status \\ Ops <status@example.com>', 'The "Acme" Status \\ Ops'],
  ['Status @ Müller & Söhne [DE] <status@example.com>', 'Status @ Müller & Söhne [DE]'],
  ['"Acme, <Inc.>" <status@example.com>', 'Acme, <Inc.>'],
  ['"Acme, Inc." <status@example.com>', 'Acme, Inc.'],
  ['<status@example.com>', ''],
])('the sender %s goes out as %j', async (from, name) => {
  const server = await smtpServer();
  await openMail({ from, primary: { smtp: server.settings } }).send(mail());
  expect((await server.mails[0]!.parse()).from).toEqual({ name, address: 'status@example.com' });
});

test('projects that share an account share its rate limit', () => {
  const limit = (user: string, perSecond: number | null, from = FROM) =>
    openMail({
      from,
      primary: { smtp: { ...smtp, user, password: 'pw', dkim: null }, resend: null },
      perSecond,
    }).rateLimit;
  expect(limit('one', 14)).toEqual({
    account: limit('one', 14, 'other@example.com')!.account,
    perSecond: 14,
  });
  expect(limit('two', 14)).not.toEqual(limit('one', 14));
  expect(limit('one', null)).toEqual({ account: limit('one', 14).account });
});
