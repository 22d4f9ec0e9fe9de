import { execFile } from 'node:child_process';
import { createHmac, randomUUID } from 'node:crypto';
import { Agent as HttpsAgent } from 'node:https';
import { promisify } from 'node:util';
import { createTransport } from 'nodemailer';
import { Agent, request } from 'undici';
import { sendNotification } from 'web-push';
import { pushKeys, signing, vapid } from '../support/audience.ts';
import { postfixProgram } from './postfix.ts';

const SMTP_CONNECTIONS = 10;
/** That of Belfry's push and webhook-subscriber channels. */
const HTTP_CONCURRENCY = 64;

export interface Mail {
  subject: string;
  text: string;
  html: string;
}

/** Messages a second, with this many under way at once. */
async function rateOf(count: number, concurrency: number, send: (number: number) => Promise<unknown>) {
  let started = 0;
  const began = performance.now();
  await Promise.all(
    Array.from({ length: concurrency }, async () => {
      while (started < count) await send(++started);
    }),
  );
  return count / ((performance.now() - began) / 1000);
}

export async function nodemailerPool(port: number, count: number, mail: Mail) {
  const pool = createTransport({
    host: '127.0.0.1',
    port,
    pool: true,
    maxConnections: SMTP_CONNECTIONS,
    maxMessages: Infinity,
    ignoreTLS: true,
  });
  const rate = await rateOf(count, 2 * SMTP_CONNECTIONS, (number) =>
    pool.sendMail({
      ...mail,
      from: 'status@example.com',
      to: `reader${number}@example.com`,
      list: { unsubscribe: `https://status.example.com/hooks/unsubscribe/${number}` },
    }),
  );
  pool.close();
  return rate;
}

export async function smtpSource(port: number, count: number, { text, html }: Mail) {
  const began = performance.now();
  const options = `-d -M localhost -f status@example.com -t reader@example.com -s ${SMTP_CONNECTIONS}`.split(
    ' ',
  );
  const size = ['-m', `${count}`, '-l', `${text.length + html.length}`];
  const source = postfixProgram('smtp-source', [...options, ...size, `127.0.0.1:${port}`]);
  if ((await source.ended) !== 0) throw new Error(`smtp-source failed: ${source.output}`);
  return count / ((performance.now() - began) / 1000);
}

/** Signatures a second on two cores. */
export async function rsaSignatures(seconds: number) {
  const { stdout } = await promisify(execFile)(
    'openssl',
    `speed -multi 2 -seconds ${seconds} rsa2048`.split(' '),
  );
  // The summary gives the seconds for each operation, and then each one's rate. Signing is the first.
  return Number(/^rsa +2048 bits (?: *[\d.]+s)+ +([\d.]+)/m.exec(stdout)![1]);
}

/** With connections kept alive, which web-push does not do unless it is given an agent. */
export async function webPushLoop(origin: string, ca: string, count: number, payload: string) {
  const agent = new HttpsAgent({ keepAlive: true, ca });
  const rate = await rateOf(count, HTTP_CONCURRENCY, (number) =>
    sendNotification({ endpoint: `${origin}/${number}`, keys: pushKeys }, payload, {
      vapidDetails: vapid,
      agent,
    }),
  );
  agent.destroy();
  return rate;
}

export async function undiciLoop(origin: string, count: number, body: string) {
  const dispatcher = new Agent();
  const key = Buffer.from(signing.current.slice('whsec_'.length), 'base64');
  const rate = await rateOf(count, HTTP_CONCURRENCY, async (number) => {
    const [id, timestamp] = [randomUUID(), `${Math.floor(Date.now() / 1000)}`];
    const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
    const headers = {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': timestamp,
      'webhook-signature': `v1,${signature}`,
    };
    await (await request(`${origin}/${number}`, { method: 'POST', headers, body, dispatcher })).body.dump();
  });
  await dispatcher.close();
  return rate;
}
