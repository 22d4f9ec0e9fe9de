import multipart from '@fastify/multipart';
import type { FastifyError, FastifyInstance } from 'fastify';
import type { AlertSource } from '../generated/prisma/client.ts';
import { receiveAlerts } from '../monitoring/alerts/receive.ts';
import { sourceOfSecret } from '../monitoring/alerts/sources.ts';
import { BriefCache } from '../platform/brief-cache.ts';
import { InputError, inputError } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';

/** Room for some ten thousand alerts. */
const MAX_BYTES = 16 * 1024 * 1024;
const PATH = '/hooks/alerts/:secret';

interface Hook {
  Params: { secret: string };
  /** Uptime Kuma can send a form, with the JSON in its field `data`. */
  Body: string | { data?: unknown } | undefined;
}

/** Where monitoring tools post. They retry a 5xx, so whatever can never succeed gets a 4xx. */
export async function alertRoutes(app: FastifyInstance, services: Services): Promise<void> {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, new TextDecoder().decode(body as Buffer)),
  );
  await app.register(multipart, {
    attachFieldsToBody: 'keyValues',
    limits: { parts: 5, files: 0, fieldSize: 1024 * 1024 },
  });
  app.decorateRequest('alertSource');
  // A storm shares the look-ups that are under way. None is kept, so a replaced URL stops working at once.
  const sources = new BriefCache<AlertSource>(services, 0);

  app.setErrorHandler<FastifyError>((error, request, reply) => {
    // The form's parser gives its errors no status.
    const isUnreadable = error instanceof InputError || (request.isMultipart() && !request.body);
    const status = error.statusCode ?? (isUnreadable ? 400 : 500);
    if (status >= 500) throw error;
    return reply.code(status).send({ error: error.message });
  });

  app.get(PATH, (_request, reply) =>
    reply.code(405).header('allow', 'POST').send({ error: 'Send alerts with POST.' }),
  );

  app.post<Hook>(
    PATH,
    {
      bodyLimit: MAX_BYTES,
      // Before the body is read, so that a stranger cannot have a large one parsed.
      onRequest: async (request, reply) => {
        const { secret } = request.params;
        const source = await sources.get(secret, () => sourceOfSecret(services, secret));
        if (!source)
          return reply
            .code(404)
            .send({ error: 'This alert source does not exist, or its URL has been replaced.' });
        request.setDecorator('alertSource', source);
      },
    },
    async (request) => {
      const { body } = request;
      const json = jsonOf(typeof body === 'object' ? body.data : body);
      await receiveAlerts(services, request.getDecorator<AlertSource>('alertSource'), json);
      return { ok: true };
    },
  );
}

function jsonOf(text: unknown): unknown {
  try {
    return typeof text === 'string' ? JSON.parse(text) : text;
  } catch {
    throw inputError('INVALID', null, 'The body is not JSON.');
  }
}
