import type { FastifyInstance } from 'fastify';

/** Mail programs post the one-click body as multipart too. Only our own forms' fields matter, so it is not read. */
export function acceptOneClick(app: FastifyInstance): void {
  app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: 16_384 }, (_request, _body, done) =>
    done(null),
  );
}
