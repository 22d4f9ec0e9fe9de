// One question to an OpenAI-compatible endpoint. The model gets no tools, so all that it can do is answer.
import { z } from 'zod';
import { jsonRequest, replyFields, retryAfterMs, urlBelow } from '../channels/http-exchange.ts';
import { redacted } from '../channels/reply-detail.ts';
import { HttpClient, type HttpReply } from '../platform/http/client.ts';
import { HttpError } from '../platform/http/error.ts';
import type { ModelSettings } from '../platform/settings.ts';

/** A reasoning model spends most of these on its thoughts. */
const MAX_TOKENS = 4000;
const MAX_REPLY_BYTES = 256 * 1024;

/** The operator gave the address, so it may be a model on this machine. */
const ANY_NETWORK = ['0.0.0.0/0', '::/0'];

export interface Question {
  instructions: string;
  data: string;
}

export interface Patience {
  timeoutMs: number;
  signal?: AbortSignal;
}

/** Its message is for admins, and holds neither the key nor the address. */
export class ModelError extends Error {
  constructor(
    message: string,
    /** Null if trying again would not help. Otherwise the least wait, which may be 0. */
    readonly retryInMs: number | null = null,
  ) {
    super(message);
  }
}

/** Models differ in what they refuse, and say so only when asked. */
interface Dialect {
  limit: 'max_tokens' | 'max_completion_tokens';
  hasSystemRole: boolean;
}

/** Gives the answer as the model wrote it, without its thoughts, or throws a `ModelError`. */
export async function complete(
  model: ModelSettings,
  question: Question,
  { timeoutMs, signal }: Patience,
): Promise<string> {
  signal?.throwIfAborted();
  const http = new HttpClient({ allowPrivate: ANY_NETWORK });
  const hangUp = (): void => void http.close();
  signal?.addEventListener('abort', hangUp);
  const url = urlBelow(model.url, '/chat/completions');
  const headers: Record<string, string> = model.key ? { authorization: `Bearer ${model.key}` } : {};

  async function askIn(dialect: Dialect): Promise<string> {
    const request = jsonRequest(url, bodyOf(model, question, dialect), headers);
    const reply = await http.request({ ...request, timeoutMs, maxReplyBytes: MAX_REPLY_BYTES });
    const other = reply.status === 400 && dialectAskedFor(reply.body, dialect);
    if (other) return askIn(other);
    if (reply.status >= 300 || replyFields(reply).error) throw failureOf(reply, model);
    return answerIn(reply);
  }

  try {
    return await askIn({ limit: 'max_tokens', hasSystemRole: true });
  } catch (error) {
    throw error instanceof HttpError ? new ModelError(error.message, 0) : error;
  } finally {
    signal?.removeEventListener('abort', hangUp);
    await http.close();
  }
}

/** It sets no temperature, since reasoning models refuse one. */
function bodyOf({ name }: ModelSettings, { instructions, data }: Question, dialect: Dialect): object {
  const messages = dialect.hasSystemRole
    ? [
        { role: 'system', content: instructions },
        { role: 'user', content: data },
      ]
    : [{ role: 'user', content: `${instructions}\n\n${data}` }];
  return { model: name, messages, [dialect.limit]: MAX_TOKENS, stream: false };
}

function dialectAskedFor(refusal: string, tried: Dialect): Dialect | null {
  if (tried.limit === 'max_tokens' && refusal.includes('max_completion_tokens'))
    return { ...tried, limit: 'max_completion_tokens' };
  if (tried.hasSystemRole && /\bsystem\b/i.test(refusal)) return { ...tried, hasSystemRole: false };
  return null;
}

/** OpenAI's shape, Ollama's own, and that of older vLLM. */
const errorReply = z.union([
  z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
  z.object({ error: z.string() }).transform(({ error }) => error),
  z.object({ message: z.string() }).transform(({ message }) => message),
]);

function failureOf(reply: HttpReply, { key }: ModelSettings): ModelError {
  const { status, body } = reply;
  // The reply would quote a part of the key.
  if (status === 401) return new ModelError('HTTP 401: the key was refused. Check BELFRY_MODEL_KEY.');
  const words = redacted(errorReply.safeParse(replyFields(reply)).data ?? '', key ? [key] : []);
  const hint = status >= 300 && status <= 405 && status !== 400 && 'Check BELFRY_MODEL_URL and BELFRY_MODEL.';
  const message = [`HTTP ${status}${words ? ':' : '.'}`, words, hint].filter(Boolean).join(' ');
  // A gateway may report its provider's failure under a 200.
  const mayPass =
    status >= 500 || [200, 408].includes(status) || (status === 429 && !body.includes('insufficient_quota'));
  return new ModelError(message, mayPass ? retryAfterMs(reply, new Date()) || 0 : null);
}

const parts = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((all) => all.map(({ type, text }) => (type === 'text' ? text : '')).join(''));

const completion = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z.object({ content: z.union([z.string(), parts]).nullish(), refusal: z.string().nullish() }),
    }),
  ),
});

function answerIn(reply: HttpReply): string {
  const choice = completion.safeParse(replyFields(reply)).data?.choices[0];
  if (!choice) throw new ModelError('The reply is not a chat completion, or is too long.');
  const { finish_reason: end, message } = choice;
  if (end === 'length') throw new ModelError(`The answer was not finished after ${MAX_TOKENS} tokens.`);
  if (end === 'content_filter' || message.refusal) throw new ModelError('The model declined to answer.');
  // Some servers leave the thoughts in the answer, and the opening tag is then often missing.
  const afterThoughts = (message.content ?? '').split(/<\/think(?:ing)?>/i).at(-1)!;
  return afterThoughts.split(/<think(?:ing)?>/i)[0]!.trim();
}
