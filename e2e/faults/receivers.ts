import { setTimeout as sleep } from 'node:timers/promises';
import { HttpReceiver, type Reply, type Responder } from '../../server/test/support/http-receiver.ts';
import { ResendStandIn } from '../../server/test/support/resend.ts';
import { startSmtpServer } from '../../server/test/support/smtp-server.ts';
import { formOf, slackWebhookStandIn, twilioStandIn } from '../../server/test/support/stand-ins.ts';
import { readPush } from '../support/audience.ts';
import { type Reading, read } from './words.ts';

/** Slow enough that a fault finds messages on their way. */
const LATENCY_MS = 5;
const STALL_MS = 300;

export const twilioAccount = { accountSid: `AC${'0'.repeat(32)}`, authToken: 'token', from: '+12025550100' };

export const channels = ['smtp', 'resend', 'webhook', 'push', 'sms', 'chat'] as const;
export type Channel = (typeof channels)[number];

export interface Arrival extends Reading {
  channel: Channel;
  /** The subscriber's address, number or URL. */
  address: string;
}

/** Each is used up by one message. */
interface Trouble {
  /** Answers to `MAIL FROM`. */
  sender: string[];
  /** Answers to a mail that has arrived. */
  data: ('hang up' | 'stall')[];
  webhook: Reply[];
}

/** A receiver for each channel. They note what they accept, in order, and misbehave on request. */
export async function startReceivers() {
  const arrivals: Arrival[] = [];
  const trouble: Trouble = { sender: [], data: [], webhook: [] };
  const heldMails: (() => void)[] = [];
  let mailsBeforeHold = Infinity;
  const note = (channel: Channel, address: string, text: string) =>
    void arrivals.push({ channel, address, ...read(text) });

  const smtp = await startSmtpServer();
  smtp.script = {
    sender: () => trouble.sender.shift(),
    recipient: (address) => (address.startsWith('dead') ? '550 5.1.1 No such user' : undefined),
    data({ to, raw }) {
      note('smtp', to, raw.toString().replaceAll('=\r\n', ''));
      if (mailsBeforeHold-- <= 0) return new Promise<void>((answer) => heldMails.push(answer));
      const reply = trouble.data.shift() ?? sleep(LATENCY_MS);
      return reply === 'stall' ? sleep(STALL_MS) : reply;
    },
  };

  const resend = await ResendStandIn.start();
  resend.onMail = (mail) => note('resend', mail.to[0], JSON.stringify(mail));

  const twilio = twilioStandIn(twilioAccount.accountSid, twilioAccount.authToken);
  const answer: Responder = (request) => {
    const { path, body, raw } = request;
    if (path.startsWith('/hook/')) {
      const reply = trouble.webhook.shift() ?? { status: 204 };
      if (reply.status! < 300) note('webhook', http.url(path), body);
      return reply;
    }
    if (path.startsWith('/push/')) {
      note('push', http.url(path), JSON.stringify(readPush(raw)));
      return 201;
    }
    if (path.startsWith('/chat/')) {
      note('chat', http.url(path), body);
      return slackWebhookStandIn(request);
    }
    note('sms', formOf(request).To, formOf(request).Body);
    return twilio(request);
  };
  const http: HttpReceiver = await HttpReceiver.start((request) => sleep(LATENCY_MS, answer(request)));

  return {
    arrivals,
    trouble,
    smtp,
    resend,
    http,
    heldMails,
    /** The relay answers so many more mails, and then none until `releaseMail`. */
    holdMailAfter(count: number) {
      mailsBeforeHold = count;
    },
    releaseMail() {
      mailsBeforeHold = Infinity;
      for (const answer of heldMails.splice(0)) answer();
    },
    /** The servers keep every message whole, which a long run has no room for. */
    forgetBodies() {
      for (const kept of [smtp.mails, http.requests, resend.mails, resend.receiver.requests]) kept.length = 0;
    },
    stop: () => Promise.all([smtp.stop(), http.close(), resend.receiver.close()]),
  };
}

export type Receivers = Awaited<ReturnType<typeof startReceivers>>;
