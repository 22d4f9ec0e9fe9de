import type { Channel, ChannelTools, Transport } from '../channel.ts';
import { rateLimit } from '../http-exchange.ts';
import { FallbackTransport } from './fallback.ts';
import { ResendTransport } from './resend.ts';
import { parseMailbox } from './mailbox.ts';
import { type MailAccount, type MailSettings, mailSettings } from './settings.ts';
import { openSmtp } from './smtp.ts';

export const email: Channel<MailSettings> = {
  kind: 'email',
  label: 'E-mail',
  description: 'One mail to each recipient, over SMTP or through Resend.',
  medium: 'mail',
  reachesPeople: true,
  settings: mailSettings,

  open({ from, primary, fallback, perSecond }, tools): Transport {
    const first = openAccount(primary, from, tools);
    const transport: Transport = fallback
      ? new FallbackTransport(first, openAccount(fallback, from, tools), tools.clock)
      : first;
    if (perSecond) transport.rateLimit = rateLimit(identityOf(primary), perSecond);
    return transport;
  },
};

/** The settings have been checked: there is a sender, and an account is of exactly one kind. */
function openAccount({ smtp, resend }: MailAccount, from: string, tools: ChannelTools): Transport {
  const sender = parseMailbox(from)!;
  return smtp ? openSmtp(smtp, sender, tools) : new ResendTransport(resend!, sender, tools);
}

function identityOf({ smtp, resend }: MailAccount): string {
  return smtp ? `smtp ${smtp.user ?? ''}@${smtp.host}:${smtp.port}` : `resend ${resend!.apiKey}`;
}
