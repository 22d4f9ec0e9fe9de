import { HttpError } from '../../platform/http/error.ts';
import type { Outcome } from '../channel.ts';
import type { ReplyMeaning } from '../http-exchange.ts';
import { blamesSomethingElse, deadMailbox, saysNoSuchUser } from './bounce-reason.ts';
import { OAuthError } from './oauth-login.ts';
import type { SmtpSettings } from './settings.ts';
import type { SmtpFailure } from './smtp-session.ts';

const badSender = /^5\.(1\.7|1\.8|7\.27)$/;
const recipientsTrouble = /^4\.(1\.[0-6]$|2\.)/;
const tooLarge = /^5\.(2\.3|3\.4)$/;
const needsLoginOrTls = [530, 534, 535, 538];

// These wordings only save time. For any other, the lane finds out whose trouble it is: see `Unclear`.
const senderWords = /sender (address rejected|verify failed)/i;
const relayingWords = /relay(ing)? (access )?denied/i;
/** In answer to a recipient, these may be about that recipient's own account. */
const accountWords = /STOREDRV\.Submission|daily .*(limit|quota)|sending paused|(not|a) verified/i;
const connectionWords = /concurrent|simultaneous|too many connections|connections? limit|thread limit/i;
export const rateWords = /throttl|busy|\brate\b|slow down|too (fast|many|much|frequent)/i;
const greylistWords = /gr[ae]ylist/i;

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

  if (reply && (connectionWords.test(reply) || [421, 432].includes(replyCode)))
    return { kind: 'retry', about: 'connections', detail: `Could not connect to ${server}: ${reply}` };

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
  if (replyCode < 400 || (command === 'CONN' && replyCode !== 421)) {
    return stage === 'data'
      ? {
          kind: 'retry',
          unconfirmed: true,
          detail: `The mail was sent but not confirmed, so it may arrive twice: ${message}`,
        }
      : { kind: 'retry', providerDown: true, detail: message };
  }

  const refusal = {
    replyCode,
    command,
    status: /^\d{3}[ -]#?(\d\.\d+\.\d+)/.exec(reply)?.[1] ?? '',
    // Without addresses, which could spell any of the words that we look for.
    words: reply.replace(/\S+@\S+/g, ''),
  };
  const isDeferral =
    replyCode < 500 ||
    refusal.status.startsWith('4') ||
    (replyCode === 552 && (refusal.status === '5.5.3' || /too many recipients/i.test(reply)));
  return { ...(isDeferral ? deferred(refusal) : refused(refusal)), detail: explained(failure, settings) };
}

interface Refusal {
  replyCode: number;
  command?: string;
  /** The enhanced code, such as `5.1.1`, or nothing. */
  status: string;
  words: string;
}

function deferred(refusal: Refusal): ReplyMeaning {
  const { replyCode, command, status, words } = refusal;
  const isToRecipient = command === 'RCPT TO';
  // Postfix only defers these two, however long they last.
  if (status === '4.1.8' || relayingWords.test(words)) return { kind: 'setup' };
  if (isToRecipient && replyCode !== 421 && recipientsTrouble.test(status))
    return { kind: 'retry', about: 'recipient' };
  if (replyCode === 432 || connectionWords.test(words)) return { kind: 'retry', about: 'connections' };
  if (!isToRecipient && namesAccount(refusal)) return { kind: 'setup' };
  if (command === 'MAIL FROM' || replyCode === 421) return { kind: 'retry', about: 'rate' };
  if (greylistWords.test(words)) return { kind: 'retry', about: 'recipient' };
  // Even "slow down" may be about one recipient's domain here, and asking about another settles that.
  const about = rateWords.test(words) ? 'rate' : undefined;
  if (isToRecipient) return { kind: 'retry', about, unclear: 'address' };
  return about ? { kind: 'retry', about } : { kind: 'retry', unclear: 'message' };
}

function refused(refusal: Refusal): ReplyMeaning {
  const { replyCode, command, status, words } = refusal;
  if (tooLarge.test(status)) return { kind: 'refused' };
  if (command === 'RCPT TO' && deadMailbox.test(status) && !/\bsender\b/i.test(words))
    return { kind: 'gone', unclear: 'address' };
  // Postfix and Exim hold back their verdict on the sender until a recipient is named.
  const blamesAccount =
    command === 'MAIL FROM' ||
    badSender.test(status) ||
    needsLoginOrTls.includes(replyCode) ||
    namesAccount(refusal);
  if (blamesAccount) return { kind: 'setup' };
  if (command !== 'RCPT TO') return { kind: 'refused', unclear: 'message' };

  const isBare = replyCode === 550 && /^(5\.[015]\.0)?$/.test(status) && !blamesSomethingElse.test(words);
  if (isBare && saysNoSuchUser.test(words)) return { kind: 'refused', unclear: 'address', goneAfter: 2 };
  const isFullOrDisabled = /^5\.2\.[12]$/.test(status);
  return { kind: 'refused', unclear: 'address', goneAfter: isBare || isFullOrDisabled ? 3 : undefined };
}

function namesAccount({ command, words }: Refusal): boolean {
  if (senderWords.test(words) || relayingWords.test(words)) return true;
  return command !== 'RCPT TO' && accountWords.test(words);
}

function explained({ reply = '' }: SmtpFailure, { tls }: SmtpSettings): string {
  const wantsTls = tls === 'none' && /STARTTLS|encryption/i.test(reply);
  return wantsTls ? `${reply} (The server wants encryption: choose "starttls".)` : reply;
}
