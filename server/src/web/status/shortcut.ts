import type { IncomingMessage, RequestListener, Server } from 'node:http';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { oncePer } from '../../platform/once-per.ts';
import { hasViewerCookie } from '../viewers/credentials.ts';

/** Then Fastify is asked again, since a host name may have gone to another project. */
const KEPT_MS = 1000;

interface Answer {
  /** Names and values in turn, which Node.js writes fastest. */
  headers: string[];
  body: Buffer;
  isCurrent: () => boolean;
}

export const shortcutOf = oncePer((server: Server) => new Shortcut(server));

/** Repeats an answer to those who ask the very same, ahead of Fastify, whose routing and hooks cost a crowd the most. */
class Shortcut {
  private readonly answers = new LRUCache<string, Answer>({ max: 1000, ttl: KEPT_MS, ttlAutopurge: true });
  /** Noted on arrival, since a project's own domain rewrites the URL. */
  private readonly questions = new WeakMap<IncomingMessage, string>();

  constructor(server: Server) {
    const [fastify] = server.listeners('request') as [RequestListener];
    server.off('request', fastify).on('request', (request, response) => {
      const question = questionOf(request);
      const answer = question && this.answers.get(question);
      if (answer && answer.isCurrent()) return void response.writeHead(200, answer.headers).end(answer.body);
      if (question) this.questions.set(request, question);
      fastify(request, response);
    });
  }

  /** Only for an answer that depends on nothing but what `questionOf` reads. */
  keep(reply: FastifyReply, body: Buffer, isCurrent: () => boolean): void {
    const question = this.questions.get(reply.request.raw);
    if (!question) return;
    const headers = Object.entries({ ...reply.getHeaders(), 'content-length': body.length });
    this.answers.set(question, { headers: headers.flat().map(String), body, isCurrent });
  }
}

function questionOf({ method, url, headers }: IncomingMessage): string | null {
  if (method !== 'GET' || headers['if-none-match']) return null;
  // A viewer's page is their own. A feed token in the URL never gets an answer that is kept.
  if (headers.authorization || hasViewerCookie(headers)) return null;
  const {
    host,
    'x-forwarded-host': forwarded,
    'accept-language': language,
    'accept-encoding': encoding,
  } = headers;
  return [url, host, forwarded, language, encoding].join('\n');
}
