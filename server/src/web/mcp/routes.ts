import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import type { Services } from '../../platform/services.ts';
import { requireKeys } from '../key-holders.ts';
import { Refusal } from '../refusal.ts';
import { failureOf } from '../rest/failures.ts';

/** JSON-RPC's code for an error of the server's own definition. */
const SERVER_ERROR = -32000;

/** The Model Context Protocol over Streamable HTTP. It keeps no sessions, so any process can answer any request. */
export function mcpRoutes(app: FastifyInstance, services: Services): void {
  const { publicUrl } = services.settings;
  const contextOf = requireKeys(app, services);
  app.setErrorHandler<FastifyError>((error, request, reply) => {
    const message = failureOf(services, error, request, reply);
    return reply.send({ jsonrpc: '2.0', id: null, error: { code: SERVER_ERROR, message } });
  });
  // The SDK parses the body, and answers mistakes in it as the protocol says.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, text, done) => done(null, text));

  app.all('/mcp', async (request, reply) => {
    if (request.method !== 'POST') {
      reply.header('allow', 'POST');
      throw new Refusal(405, 'Use POST. This server keeps no sessions, and sends nothing unasked.');
    }
    const { origin } = request.headers;
    if (origin !== undefined && origin !== new URL(publicUrl).origin)
      throw new Refusal(403, "Another site's page cannot call this address.");

    // An installation without agents never loads the SDK.
    const { answer } = await import('./server.ts');
    const response = await answer(contextOf(request), asFetchRequest(`${publicUrl}/mcp`, request));
    return reply
      .code(response.status)
      .headers({ ...Object.fromEntries(response.headers), 'cache-control': 'no-store' })
      .send(await response.text());
  });
}

function asFetchRequest(url: string, { headers, body }: FastifyRequest): Request {
  const pairs = Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]);
  return new Request(url, { method: 'POST', headers: pairs, body: body as string | undefined });
}
