import type { FastifyReply, FastifyRequest } from 'fastify';
import { type DocumentNode, Kind, OperationTypeNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Services } from '../../platform/services.ts';
import { editionsOf, type Front } from '../../page/editions/editions.ts';

const MAX_SHARED_REQUEST_BYTES = 2048;
const MAX_CHARACTERS = 4_000_000;
/** Only frees memory. An answer is good for as long as its reading of the status is the current one. */
const KEPT_MS = 2000;

interface KeptAnswer {
  status: Front;
  type: string;
  body: string;
}

/** Every widget on a site asks the same, so its query is run once for each reading of the status. */
export class PageAnswers {
  private readonly madeFrom = new WeakMap<FastifyRequest, Front>();
  private readonly answers = new LRUCache<string, KeptAnswer>({
    maxSize: MAX_CHARACTERS,
    sizeCalculation: ({ body }, key) => body.length + key.length,
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });

  constructor(private readonly services: Services) {}

  /** For the context's `onPage`. Only the answer to a query for one page and nothing else can be shared. */
  noting(request: FastifyRequest, query?: DocumentNode): ((status: Front) => void) | undefined {
    return query && asksOnlyForPage(query) ? (status) => this.madeFrom.set(request, status) : undefined;
  }

  /** `run` resolves with the body of a new answer, and sets its headers. */
  async answer(request: FastifyRequest, reply: FastifyReply, run: () => unknown): Promise<unknown> {
    const { accept, 'content-type': type, 'content-length': length = Infinity } = request.headers;
    if (Number(length) > MAX_SHARED_REQUEST_BYTES) return run();

    const key = JSON.stringify([accept, type, request.body]);
    const kept = this.answers.get(key);
    if (kept && (await this.isCurrent(kept.status))) {
      reply.type(kept.type).header('cache-control', 'no-store');
      return kept.body;
    }

    const body = await run();
    const status = this.madeFrom.get(request);
    if (status && typeof body === 'string' && reply.statusCode === 200)
      this.answers.set(key, { status, type: String(reply.getHeader('content-type')), body });
    return body;
  }

  private async isCurrent({ content, notice, asOf }: Front): Promise<boolean> {
    const now = await editionsOf(this.services)
      .front(content.site.slug)
      .catch(() => null);
    return now?.content === content && now.notice === notice && now.asOf === asOf;
  }
}

function asksOnlyForPage({ definitions: [operation, ...others] }: DocumentNode): boolean {
  if (others.length > 0 || operation?.kind !== Kind.OPERATION_DEFINITION) return false;
  const [field, ...more] = operation.selectionSet.selections;
  const isPage = field?.kind === Kind.FIELD && field.name.value === 'page';
  return operation.operation === OperationTypeNode.QUERY && isPage && more.length === 0;
}
