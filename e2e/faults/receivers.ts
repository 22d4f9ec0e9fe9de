import { setTimeout as sleep } from 'node:timers/promises';
import { HttpReceiver, type Reply } from '../../server/test/support/http-receiver.ts';
import { startSmtpServer } from '../../server/test/support/smtp-server.ts';

/** Slow enough that a fault finds messages on their way. */
const LATENCY_MS = 25;

export type Channel = 'email' | 'subscriberWebhook' | 'push';

export interface Arrival {
  channel: Channel;
  /** The subscriber's address or URL. */
  address: string;
  eventId: string;
  /** The receiver took it and then hung up, so it has to come again. */
  unanswered?: boolean;
  /** The receiver was slow to end its answer, so a later fault may have lost it. */
  held?: boolean;
}

/** Real mail, webhook and push servers that note what they accept, in order, and misbehave on request. */
export async function startReceivers(eventOfPush: (body: Buffer) => string) {
  const arrivals: Arrival[] = [];
  const trouble = { smtp: [] as (string | Promise<void>)[], http: [] as Reply[] };
  const eventOf = (messageId: string) => /[0-9a-f-]{36}/.exec(messageId)![0];

  const smtp = await startSmtpServer();
  smtp.script.data = async (mail) => {
    const reply = trouble.smtp.shift();
    const isRefusal = typeof reply === 'string' && reply !== 'hang up';
    const eventId = eventOf(mail.header('message-id')!);
    if (!isRefusal)
      arrivals.push({
        channel: 'email',
        address: mail.to,
        eventId,
        unanswered: reply === 'hang up',
        held: reply instanceof Promise,
      });
    await sleep(LATENCY_MS);
    return reply;
  };

  const http: HttpReceiver = await HttpReceiver.start(async ({ path, headers, raw }) => {
    const channel = path.startsWith('/push/') ? 'push' : 'subscriberWebhook';
    const eventId = channel === 'push' ? eventOfPush(raw) : eventOf(headers['webhook-id']);
    const reply = trouble.http.shift();
    arrivals.push({ channel, address: http.url(path), eventId, held: reply?.drip });
    await sleep(LATENCY_MS);
    return reply ?? 201;
  });

  return { arrivals, trouble, smtp, http, stop: () => Promise.all([smtp.stop(), http.close()]) };
}

export type Receivers = Awaited<ReturnType<typeof startReceivers>>;
