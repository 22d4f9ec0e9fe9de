import type { FastifyInstance } from 'fastify';

const MAX_BYTES = 2 * 1024 * 1024;
export const NO_BODY = Buffer.alloc(0);

export interface Hook {
  Params: { token: string };
  Body: Buffer | undefined;
}

/** Signatures cover the bytes as they came, and a script that pipes a mail to us names any content type. */
export function keepBodiesRaw(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: MAX_BYTES }, (_request, body, done) =>
    done(null, body),
  );
}

export function jsonOf(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return null;
  }
}
