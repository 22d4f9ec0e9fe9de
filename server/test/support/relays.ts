import type { SmtpScript, TestSmtpServer } from './smtp-server.ts';

/** A reply, and the step of the conversation at which the relay gives it. */
export type Refusal = [keyof SmtpScript, string];

export interface Personality {
  /** Most relays accept an unknown mailbox and bounce it later. This is what they say of one that they know to be dead. */
  deadMailbox: string;
  accountFaults: Refusal[];
  tooFast: Refusal;
  tooManyConnections: Refusal;
}

/** How real relays refuse, after their documentation and public logs. The last one uses no word that Belfry knows. */
export const personalities: Record<string, Personality> = {
  Gmail: {
    deadMailbox: '550 5.1.1 The email account that you tried to reach does not exist.',
    accountFaults: [['data', '550 5.4.5 Daily user sending limit exceeded.']],
    tooFast: ['sender', '421 4.7.0 Try again later, closing connection. (MAIL)'],
    tooManyConnections: ['connect', '421 4.7.0 Try again later, closing connection.'],
  },
  'Microsoft 365': {
    deadMailbox: '550 5.1.10 RESOLVER.ADR.RecipientNotFound; Recipient not found by SMTP address lookup',
    accountFaults: [
      ['data', '554 5.2.2 mailbox full; STOREDRV.Submission.Exception:QuotaExceededException'],
      ['data', '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException'],
    ],
    tooFast: ['sender', '451 4.7.500 Server busy. Please try again later'],
    tooManyConnections: ['data', '432 4.3.2 Concurrent connections limit exceeded'],
  },
  SES: {
    deadMailbox: '553 5.1.3 Invalid recipient address',
    accountFaults: [
      ['data', '554 Message rejected: Email address is not verified.'],
      ['data', '554 Message rejected: Sending paused for this account.'],
    ],
    tooFast: ['data', '454 Throttling failure: Maximum sending rate exceeded.'],
    tooManyConnections: ['connect', '421 Too many concurrent SMTP connections'],
  },
  SendGrid: {
    deadMailbox: '550 5.1.1 Invalid recipient',
    accountFaults: [['data', '550 The from address does not match a verified Sender Identity.']],
    tooFast: ['recipient', '450 too frequent connects, please try again later.'],
    tooManyConnections: ['connect', '421 Too many connections'],
  },
  Postfix: {
    deadMailbox: '550 5.1.1 <ADDRESS>: Recipient address rejected: User unknown in virtual mailbox table',
    accountFaults: [['recipient', '554 5.7.1 <unknown[127.0.0.1]>: Client host rejected: Access denied']],
    tooFast: ['recipient', '450 4.7.1 Error: too many recipients from 127.0.0.1'],
    tooManyConnections: ['connect', '421 4.7.0 relay.example.com Error: too many connections from 127.0.0.1'],
  },
  'an unheard-of relay': {
    deadMailbox: '550 5.1.1 Niemand da',
    accountFaults: [
      ['data', '554 5.2.2 Guthaben aufgebraucht'],
      ['recipient', '550 Konto gesperrt'],
    ],
    tooFast: ['data', '451 Gemach'],
    tooManyConnections: ['connect', '421 Besetzt'],
  },
};

/** Lets through `perSecond` in any one second. Set `lifted` to end the limit. */
export function limitRate(server: TestSmtpServer, [step, reply]: Refusal, perSecond: number) {
  const limit = { tries: 0, lifted: false };
  const taken: number[] = [];
  server.script[step] = () => {
    limit.tries++;
    const now = performance.now();
    if (!limit.lifted && now - (taken.at(-perSecond) ?? -Infinity) < 1000) return reply;
    taken.push(now);
  };
  return limit;
}

/** Refuses while more than `most` connections are open. Each mail takes a while, so that they are all needed. */
export function limitConnections(server: TestSmtpServer, [step, reply]: Refusal, most: number, mailMs = 10) {
  const limit = { refusals: 0, lifted: false };
  const check = () =>
    !limit.lifted && server.connections.open > most ? (limit.refusals++, reply) : undefined;
  server.script.recipient = () => new Promise((done) => setTimeout(() => done(undefined), mailMs));
  server.script[step] = check;
  return limit;
}
