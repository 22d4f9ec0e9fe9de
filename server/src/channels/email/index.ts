import type { Channel, ChannelTools, Transport } from '../channel.ts';
import { rateLimit } from '../http-exchange.ts';
import { parseMailbox } from './mailbox.ts';
import { ResendTransport } from './resend.ts';
import { type MailAccount, type MailSettings, mailSettings } from './settings.ts';
import { openSmtp } from './smtp.ts';

export const email: Channel<MailSettings> = {
  kind: 'email',
  label: 'E-mail',
  description: 'One mail to each recipient, over SMTP or through Resend.',
  medium: 'mail',
  reachesPeople: true,
  settings: mailSettings,

  open(settings, tools): Transport {
    const transport = openAccount(settings.primary, settings, tools);
    if (settings.fallback) transport.fallback = openAccount(settings.fallback, settings, tools);
    return transport;
  },
};

/** The settings have been checked: there is a sender, and an account is of exactly one kind. */
function openAccount(
  account: MailAccount,
  { from, perSecond }: MailSettings,
  tools: ChannelTools,
): Transport {
  const { smtp, resend } = account;
  const sender = parseMailbox(from)!;
  const transport: Transport = smtp
    ? openSmtp(smtp, sender, tools)
    : new ResendTransport(resend!, sender, tools);
  transport.rateLimit = rateLimit(identityOf(account), perSecond ?? undefined);
  return transport;
}

function identityOf({ smtp, resend }: MailAccount): string {
  return smtp ? `smtp ${smtp.user ?? ''}@${smtp.host}:${smtp.port}` : `resend ${resend!.apiKey}`;
}
