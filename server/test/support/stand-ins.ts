import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import ece from 'http_ece';
import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import type { ReceivedRequest, Reply, Responder } from './http-receiver.ts';

// Responders for an HttpReceiver. Each refuses what its provider documents that it refuses.

const upTo = (length: number) =>
  z
    .string()
    .min(1)
    .refine((text) => text.length <= length && !/\p{Cs}/u.test(text));
const fits = (schema: z.ZodType, request: ReceivedRequest) =>
  request.headers['content-type']?.startsWith('application/json') && schema.safeParse(request.json).success;
export const formOf = ({ body }: ReceivedRequest) => Object.fromEntries(new URLSearchParams(body));

export const signedWebhookStandIn =
  (secret: string): Responder =>
  ({ body, headers }) => {
    try {
      new Webhook(secret).verify(body, headers);
      return 204;
    } catch {
      return 401;
    }
  };

const slackText = (length: number) =>
  z.object({ type: z.enum(['plain_text', 'mrkdwn']), text: upTo(length) });
const slackBlocks = z
  .array(
    z.union([
      z.object({
        type: z.literal('header'),
        text: z.object({ type: z.literal('plain_text'), text: upTo(150) }),
      }),
      z.object({ type: z.literal('section'), text: slackText(3000) }),
      z.object({ type: z.literal('section'), fields: z.array(slackText(2000)).min(1).max(10) }),
      z.object({ type: z.literal('context'), elements: z.array(slackText(3000)).min(1).max(10) }),
    ]),
  )
  .max(50);
const slackMessage = z.object({
  text: upTo(40_000),
  blocks: slackBlocks,
  attachments: z.array(z.object({ color: z.string().regex(/^#[0-9a-f]{6}$/i), blocks: slackBlocks })),
});

export const slackWebhookStandIn: Responder = (request) =>
  fits(slackMessage, request) ? { body: 'ok' } : { status: 400, body: 'invalid_payload' };

/** Knows one channel, #incidents or C100. */
export function slackApiStandIn(token: string): Responder {
  const posted = new Set<string>();
  const no = (error: string): Reply => ({ body: { ok: false, error } });
  return (request) => {
    if (request.headers.authorization !== `Bearer ${token}`) return no('invalid_auth');
    if (!fits(slackMessage, request)) return no('invalid_blocks');
    const { channel, ts } = request.json;
    if (request.path === '/api/chat.update') {
      if (channel !== 'C100') return no('channel_not_found');
      return posted.has(ts) ? { body: { ok: true, channel, ts } } : no('message_not_found');
    }
    if (request.path !== '/api/chat.postMessage') return no('unknown_method');
    if (!['C100', '#incidents'].includes(channel)) return no('channel_not_found');
    const made = `1700000000.00010${posted.size}`;
    posted.add(made);
    return { body: { ok: true, channel: 'C100', ts: made, message: request.json } };
  };
}

const teamsMessage = z.object({
  type: z.literal('message'),
  attachments: z.tuple([
    z.object({
      contentType: z.literal('application/vnd.microsoft.card.adaptive'),
      content: z.object({
        type: z.literal('AdaptiveCard'),
        version: z.literal('1.4'),
        body: z.array(z.any()).min(1),
      }),
    }),
  ]),
});

export const teamsStandIn: Responder = (request) => {
  if (!request.path.includes('sig=')) return 401;
  if (request.raw.length > 28_000) return 413;
  return fits(teamsMessage, request) ? 202 : 400;
};

const discordEmbed = z
  .object({
    title: upTo(256),
    description: upTo(4096).optional(),
    url: z.url({ hostname: /\./ }).optional(),
    color: z.int().min(0).max(0xffffff),
    fields: z.array(z.object({ name: upTo(256), value: upTo(1024) })).max(25),
  })
  .refine(
    ({ title, description, fields }) =>
      [title, description, ...fields.flatMap(({ name, value }) => [name, value])].join('').length <= 6000,
  );

export const discordStandIn: Responder = (request) => {
  if (!/^DiscordBot \(.+, .+\)$/.test(request.headers['user-agent'])) return 403;
  if (!fits(z.object({ embeds: z.tuple([discordEmbed]) }), request)) {
    return { status: 400, body: { code: 50035, message: 'Invalid Form Body' } };
  }
  return request.path.includes('wait=true') ? { body: { id: '1' } } : 204;
};

const pagerDutyEvent = z.union([
  z.object({
    event_action: z.literal('trigger'),
    dedup_key: upTo(255),
    payload: z.object({
      summary: upTo(1024),
      source: upTo(255),
      severity: z.enum(['critical', 'error', 'warning', 'info']),
    }),
  }),
  z.strictObject({
    routing_key: z.string(),
    event_action: z.enum(['acknowledge', 'resolve']),
    dedup_key: upTo(255),
  }),
]);

export const pagerDutyStandIn =
  (routingKey: string): Responder =>
  (request) => {
    if (request.json.routing_key !== routingKey) return { status: 400, body: 'Invalid routing key' };
    if (request.raw.length > 512_000 || !fits(pagerDutyEvent, request)) {
      return { status: 400, body: { status: 'invalid event', message: 'Event object is invalid' } };
    }
    return { status: 202, body: { status: 'success', dedup_key: request.json.dedup_key } };
  };

export const mattermostStandIn: Responder = (request) =>
  fits(z.object({ text: upTo(16_383) }), request) ? { body: 'ok' } : 400;

export const telegramStandIn: Responder = (request) =>
  fits(z.strictObject({ chat_id: z.string(), text: upTo(4096) }), request)
    ? { body: { ok: true, result: {} } }
    : { status: 400, body: { ok: false, error_code: 400, description: 'Bad Request: message is too long' } };

export const matrixStandIn =
  (token: string): Responder =>
  (request) => {
    if (request.headers.authorization !== `Bearer ${token}`)
      return { status: 401, body: { errcode: 'M_UNKNOWN_TOKEN' } };
    if (request.method !== 'PUT' || !/\/send\/m\.room\.message\/[\w-]+$/.test(request.path)) return 404;
    if (request.raw.length > 65_536) return { status: 413, body: { errcode: 'M_TOO_LARGE' } };
    const event = z.object({ msgtype: z.literal('m.text'), body: upTo(65_536) });
    return fits(event, request) ? { body: { event_id: '$1' } } : 400;
  };

export const twilioError = (status: number, code: number, message = 'No'): Reply => ({
  status,
  body: { code, message, status },
});

export function twilioStandIn(accountSid: string, authToken: string): Responder {
  let sent = 0;
  return (request) => {
    if (request.headers.authorization !== `Basic ${btoa(`${accountSid}:${authToken}`)}`)
      return twilioError(401, 20003);
    if (request.path !== `/2010-04-01/Accounts/${accountSid}/Messages.json`) return twilioError(404, 20404);
    if (request.headers['content-type'] !== 'application/x-www-form-urlencoded')
      return twilioError(415, 20001);
    const { To, From, MessagingServiceSid, Body } = formOf(request);
    if (!/^\+[1-9]\d{6,14}$/.test(To)) return twilioError(400, 21211, `The 'To' number ${To} is not valid.`);
    if (!From && !MessagingServiceSid) return twilioError(400, 21603);
    if (!upTo(1600).safeParse(Body).success) return twilioError(400, 21617);
    return { status: 201, body: { sid: `SM${++sent}`, status: 'queued' } };
  };
}

/** A browser's side of a push subscription. */
export function pushBrowser() {
  const curve = createECDH('prime256v1');
  const keys = { p256dh: curve.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  const read = ({ raw }: ReceivedRequest) =>
    JSON.parse(
      ece.decrypt(raw, { version: 'aes128gcm', privateKey: curve, authSecret: keys.auth }).toString(),
    );
  return { keys, read };
}

export const pushServiceStandIn =
  (vapidPublicKey: string): Responder =>
  ({ headers, raw }) => {
    if (!isVapidValid(headers, vapidPublicKey)) return { status: 403, body: { reason: 'BadJwtToken' } };
    if (raw.length > 2744) return 413;
    const wellFormed =
      headers['content-encoding'] === 'aes128gcm' &&
      /^\d+$/.test(headers.ttl) &&
      /^(very-low|low|normal|high)$/.test(headers.urgency ?? 'normal') &&
      /^[\w-]{0,32}$/.test(headers.topic ?? '');
    return wellFormed ? 201 : 400;
  };

function isVapidValid({ authorization, host }: Record<string, string>, publicKey: string) {
  const [, head, claims, signature, named] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
  if (named !== publicKey) return false;
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const { aud, exp, sub } = JSON.parse(Buffer.from(claims, 'base64url').toString());
  const secondsLeft = exp - Date.now() / 1000;
  return (
    verify(
      'sha256',
      Buffer.from(`${head}.${claims}`),
      { key, dsaEncoding: 'ieee-p1363' },
      Buffer.from(signature, 'base64url'),
    ) &&
    aud === `http://${host}` &&
    secondsLeft > 0 &&
    secondsLeft <= 86_400 &&
    /^(mailto|https):/.test(sub)
  );
}
