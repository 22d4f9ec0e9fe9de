import { HttpError } from '../../platform/http/error.ts';
import type { Outcome } from '../channel.ts';
import { OAuthError } from './oauth-login.ts';
import type { SmtpSettings } from './settings.ts';
import type { SmtpFailure } from './smtp-session.ts';

/** RFC 3463 and 7505: no such mailbox, no such domain, bad syntax, moved, and a domain that takes no mail. */
export const deadMailbox = /^5\.1\.(1|2|3|6|10)$/;
const badSender = /^5\.(1\.7|1\.8|7\.27)$/;
const tooLarge = /^5\.(2\.3|3\.4)$/;
const needsLoginOrTls = [530, 534, 535, 538];

export function smtpOutcome(failure: SmtpFailure, settings: SmtpSettings): Outcome {
  return failure.stage === 'connect' ? connectionOutcome(failure, settings) : mailOutcome(failure, settings);
}

function connectionOutcome(failure: SmtpFailure, settings: SmtpSettings): Outcome {
  const { code, command, message, reply, replyCode = 0 } = failure;
  const server = `${settings.host}:${settings.port}`;
  const setup = (detail: string): Outcome => ({ kind: 'setup', detail });

  if (failure.cause instanceof OAuthError)
    return failure.cause.isPassing ? { kind: 'retry', providerDown: true, detail: message } : setup(message);
  if (failure.cause instanceof HttpError) {
    return setup(
      `${server} is on a private network. Open it with BELFRY_ALLOW_PRIVATE_TARGETS, or use BELFRY_SMTP_URL.`,
    );
  }
  if (replyCode >= 500 && command === 'STARTTLS') {
    return setup(
      `${server} does not offer STARTTLS, so nothing was sent. Check the port and encryption: ${reply}`,
    );
  }
  if (replyCode >= 500) {
    return setup(
      `${server} refused the ${code === 'EAUTH' ? 'login' : 'connection'}: ${explained(failure, settings)}`,
    );
  }
  if (/wrong version number|packet length too long/i.test(message)) {
    return setup(
      `${server} does not speak implicit TLS. Choose "starttls", or the port for TLS, usually 465.`,
    );
  }
  if (!reply && /certificate/i.test(message))
    return setup(`The certificate of ${server} is not trusted: ${message}`);

  // A port that waits for a TLS handshake looks just like a server that hangs.
  const mayWantTls = settings.tls !== 'implicit' && !reply && /No answer|closed/.test(message);
  const hint = mayWantTls ? '. If this port expects TLS from the start, choose "implicit".' : '';
  return {
    kind: 'retry',
    providerDown: true,
    detail: `Could not connect to ${server}: ${reply ?? message}${hint}`,
  };
}

function mailOutcome(failure: SmtpFailure, settings: SmtpSettings): Outcome {
  const { stage, code, command, message, reply = '', replyCode = 0 } = failure;
  if (code === 'EENVELOPE' && command === 'API')
    return { kind: 'refused', detail: 'This is not an e-mail address.' };
  if (replyCode < 400 || command === 'CONN') {
    return stage === 'data'
      ? { kind: 'retry', detail: `The mail was sent but not confirmed, so it may arrive twice: ${message}` }
      : { kind: 'retry', providerDown: true, detail: message };
  }

  const detail = explained(failure, settings);
  const status = /^\d{3}[ -]#?(\d\.\d+\.\d+)/.exec(reply)?.[1] ?? '';
  if (replyCode < 500 || status.startsWith('4')) {
    return command === 'MAIL FROM'
      ? { kind: 'retry', providerDown: true, detail }
      : { kind: 'retry', detail };
  }
  if (tooLarge.test(status)) return { kind: 'refused', detail };
  // Postfix and Exim hold back their verdict on the sender until a recipient is named.
  const blamesSender =
    command === 'MAIL FROM' ||
    badSender.test(status) ||
    /sender (address rejected|verify failed)/i.test(reply);
  if (blamesSender || needsLoginOrTls.includes(replyCode)) return { kind: 'setup', detail };
  if (command === 'RCPT TO' && deadMailbox.test(status)) return { kind: 'gone', detail };
  if (replyCode === 552 && (status === '5.5.3' || /too many recipients/i.test(reply)))
    return { kind: 'retry', detail };
  return { kind: 'refused', detail };
}

function explained({ reply = '' }: SmtpFailure, { tls }: SmtpSettings): string {
  const wantsTls = tls === 'none' && /STARTTLS|encryption/i.test(reply);
  return wantsTls ? `${reply} (The server wants encryption: choose "starttls".)` : reply;
}
