import { randomUUID } from 'node:crypto';
import { HttpReceiver, type ReceivedRequest, type Reply } from './http-receiver.ts';

export interface ResendMail {
  from: string;
  to: string[];
  subject: string;
  text: string;
  html: string;
  headers: Record<string, string>;
  attachments?: { filename: string; content: string }[];
}

export function resendError(status: number, name: string, headers?: Record<string, string>): Reply {
  return { status, headers, body: { statusCode: status, name, message: name.replaceAll('_', ' ') } };
}

/** Resend's sending API on loopback, with its documented limits, errors and idempotency. */
export class ResendStandIn {
  apiKey = 're_stand_in_key';
  readonly mails: (ResendMail & { id: string })[] = [];
  /** This many requests are carried out, but not answered. */
  answersToLose = 0;
  requestsPerSecond = Infinity;
  onMail?: (mail: ResendMail) => void;
  receiver!: HttpReceiver;
  private readonly answered = new Map<string, { body: string; reply: Reply }>();
  private window = { endsAt: 0, requests: 0 };

  static async start(): Promise<ResendStandIn> {
    const resend = new ResendStandIn();
    resend.receiver = await HttpReceiver.start((request) => resend.limitRate(request));
    return resend;
  }

  /** The `resend` part of mail settings that reach this stand-in. */
  get settings() {
    return { apiKey: this.apiKey, baseUrl: this.receiver.url() };
  }

  private limitRate(request: ReceivedRequest): Reply {
    if (Date.now() >= this.window.endsAt) this.window = { endsAt: Date.now() + 950, requests: 0 };
    const remaining = this.requestsPerSecond - ++this.window.requests;
    const headers = { 'ratelimit-remaining': String(Math.max(remaining, 0)), 'ratelimit-reset': '1' };
    if (remaining < 0) return resendError(429, 'rate_limit_exceeded', { ...headers, 'retry-after': '1' });
    const reply = this.answerOnce(request);
    return this.answersToLose-- > 0 ? { hangUp: true } : { ...reply, headers };
  }

  private answerOnce(request: ReceivedRequest): Reply {
    const { authorization, 'user-agent': userAgent, 'idempotency-key': key = randomUUID() } = request.headers;
    if (!authorization) return resendError(401, 'missing_api_key');
    if (!userAgent || authorization !== `Bearer ${this.apiKey}`) return resendError(403, 'invalid_api_key');
    if (key.length > 256) return resendError(400, 'invalid_idempotency_key');

    const earlier = this.answered.get(key) ?? { body: request.body, reply: this.send(request) };
    this.answered.set(key, earlier);
    return earlier.body === request.body ? earlier.reply : resendError(409, 'invalid_idempotent_request');
  }

  private send({ path, headers, json }: ReceivedRequest): Reply {
    const invalid = resendError(422, 'validation_error');
    if (path === '/emails')
      return isValid(json as ResendMail) ? { body: this.accept(json as ResendMail) } : invalid;
    if (path !== '/emails/batch') return resendError(404, 'not_found');

    const batch = json as ResendMail[];
    const errors = batch.flatMap((mail, index) =>
      isValid(mail) ? [] : [{ index, message: 'Invalid `to` field.' }],
    );
    if (batch.length > 100 || batch.some((mail) => mail.attachments)) return invalid;
    if (errors.length > 0 && headers['x-batch-validation'] !== 'permissive') return invalid;
    return { body: { data: batch.filter(isValid).map((mail) => this.accept(mail)), errors } };
  }

  private accept(mail: ResendMail): { id: string } {
    const id = randomUUID();
    this.mails.push({ ...mail, id });
    this.onMail?.(mail);
    return { id };
  }
}

function isValid({ from, to, subject }: ResendMail): boolean {
  return Boolean(from && subject) && to.length <= 50 && to.every((address) => /^\S+@\S+\.\S+$/.test(address));
}
