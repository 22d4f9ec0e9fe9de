import { z } from 'zod';
import { line, required, text } from '../../platform/input.ts';
import { targetUrl } from '../settings.ts';
import { parseMailbox } from './mailbox.ts';
import { isRsaKey, oauthSettings } from './oauth-settings.ts';

const dnsName = required(line(253)).regex(/^[\w-]+(\.[\w-]+)*$/, 'Use letters, digits, dots and hyphens.');

const dkimSettings = z.object({
  domain: dnsName.meta({ label: 'Domain', help: 'The domain of the sender, or a parent of it.' }),
  selector: dnsName.meta({ label: 'Selector', help: 'The public key is at SELECTOR._domainkey.DOMAIN.' }),
  privateKey: required(text(10_000))
    .refine(isRsaKey, 'This is not an RSA private key in PEM form, without a passphrase.')
    .meta({ label: 'Private key', help: 'RSA, in PEM form.', secret: true, multiline: true }),
});

const smtpSettings = z
  .object({
    host: required(line(253))
      .regex(
        /^([\w.-]+|[\da-f]*:[\da-f]*:[\da-f:.]*)$/i,
        'Give a host name or IP address, without scheme or port.',
      )
      .meta({ label: 'Host' }),
    port: z.int().min(1).max(65_535).meta({ label: 'Port' }),
    tls: z.enum(['implicit', 'starttls', 'none']).meta({
      label: 'Encryption',
      help: 'Usually "implicit" on port 465 and "starttls" on 587. "none" is for a relay on your own network.',
    }),
    user: line(320).nullish().meta({ label: 'User', help: 'Leave empty for a relay that needs no login.' }),
    password: z.string().max(1000).nullish().meta({ label: 'Password', secret: true }),
    oauth: oauthSettings.nullish().meta({ label: 'OAuth 2', help: 'Logs the user in without a password.' }),
    ehloName: dnsName.nullish().meta({
      label: 'Greeting name',
      help: "Leave empty for the public URL's host, or else the sender's domain.",
    }),
    ca: text(20_000).nullish().meta({
      label: 'Certificate authority',
      multiline: true,
      help: 'In PEM form. Only for a server whose certificate is self-signed or from a private authority.',
    }),
    dkim: dkimSettings.nullish().meta({ label: 'DKIM', help: 'Only if the server does not sign for you.' }),
  })
  .refine(({ user, password, oauth }) => !user || password || oauth, {
    path: ['password'],
    error: 'A user needs a password.',
  })
  .refine(({ user, oauth }) => user || !oauth, {
    path: ['user'],
    error: 'Give the address of the mailbox that sends.',
  })
  .refine(({ password, oauth }) => !password || !oauth, {
    path: ['password'],
    error: 'A login with OAuth 2 has no password.',
  });

const resendSettings = z.object({
  apiKey: required(line(200))
    .regex(/^[!-~]*$/, 'This is not an API key.')
    .meta({ label: 'API key', secret: true }),
  webhookSecret: line(200).nullish().meta({
    label: 'Webhook signing secret',
    help: 'Lets Resend report bounces and complaints.',
    secret: true,
  }),
  baseUrl: targetUrl
    .nullish()
    .meta({ label: 'API address', help: 'Leave empty for https://api.resend.com.', target: true }),
});

const mailAccount = z
  .object({
    smtp: smtpSettings.nullish().meta({ label: 'SMTP' }),
    resend: resendSettings.nullish().meta({ label: 'Resend' }),
  })
  .refine(({ smtp, resend }) => !smtp !== !resend, 'Give the settings of either SMTP or Resend.');

export const mailSettings = z.object({
  from: required(line(320))
    .refine((typed) => parseMailbox(typed) !== null, 'Write one address, or Name <address>.')
    .meta({ label: 'Sender', help: 'For example: Example Status <status@example.com>' }),
  primary: mailAccount.meta({ label: 'Provider' }),
  fallback: mailAccount
    .nullish()
    .meta({ label: 'Second provider', help: 'Takes over while the first is down or refuses the login.' }),
  perSecond: z
    .number('Give a number of mails a second.')
    .positive()
    .max(100_000)
    .nullish()
    .meta({ label: 'Mails per second', help: 'Across all workers. Leave empty for no limit.' }),
});

export type MailSettings = z.infer<typeof mailSettings>;
export type MailAccount = z.infer<typeof mailAccount>;
export type SmtpSettings = z.infer<typeof smtpSettings>;
export type DkimSettings = z.infer<typeof dkimSettings>;
export type ResendSettings = z.infer<typeof resendSettings>;
