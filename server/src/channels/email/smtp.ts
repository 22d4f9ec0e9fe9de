import type { ChannelTools, Outcome, Transport } from '../channel.ts';
import { neverThrowing } from '../http-exchange.ts';
import { redacted } from '../reply-detail.ts';
import { dkimSigner } from './dkim.ts';
import type { Mailbox } from './mailbox.ts';
import { MimeWriter } from './mime.ts';
import type { SmtpSettings } from './settings.ts';
import { smtpAccount } from './smtp-account.ts';
import { smtpOutcome } from './smtp-outcome.ts';
import { SmtpPool } from './smtp-pool.ts';
import { SmtpFailure } from './smtp-session.ts';

export function openSmtp(
  settings: SmtpSettings,
  sender: Mailbox,
  { http, smtpConnections, clock, fromOperator, publicUrl }: ChannelTools,
): Transport {
  const account = smtpAccount(settings, sender, { http, clock, publicUrl });
  const pool = new SmtpPool(account, smtpConnections, fromOperator ? null : http);
  const writer = new MimeWriter(sender);
  const sign = settings.dkim && dkimSigner(settings.dkim);
  const secrets = spellingsOfPassword(settings);

  async function outcomeOf(reply: Promise<string>): Promise<Outcome> {
    try {
      return { kind: 'sent', detail: redacted(await reply, []) };
    } catch (failure) {
      if (!(failure instanceof SmtpFailure)) throw failure;
      const outcome = smtpOutcome(failure, settings);
      return { ...outcome, detail: redacted(outcome.detail, secrets) };
    }
  }

  return {
    concurrency: smtpConnections,
    send: neverThrowing(async (message) => {
      const address = message.address ?? '';
      const mime = writer.write(message, address, clock.now());
      const signed = sign ? await sign(mime) : mime;
      const { timeoutMs } = message;
      return outcomeOf(
        pool.use((session) => session.send(sender.address, address, signed, timeoutMs), timeoutMs),
      );
    }),
    wouldAccept: (address) => outcomeOf(pool.use((session) => session.ask(sender.address, address))),
    limitConnections: (count) => pool.limitTo(count),
    close: () => pool.close(),
  };
}

/** A server that does not understand a login may quote it back, as it was sent. */
function spellingsOfPassword({ user, password }: SmtpSettings): string[] {
  if (!user || !password) return [];
  return [
    password,
    ...[password, `\0${user}\0${password}`].map((sent) => Buffer.from(sent).toString('base64')),
  ];
}
