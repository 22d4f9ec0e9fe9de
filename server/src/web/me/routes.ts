import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { requireKeys } from '../key-holders.ts';
import { answerFailures } from '../rest/failures.ts';
import { changeOwnPreferences, readOwnPreferences } from './mail-preferences.ts';

const PATH = '/api/v1/me/email-notifications';

/** The mutation checks the other fields. */
const patch = z.looseObject({ clearOptOuts: z.array(z.string()).optional() });

export function meRoutes(app: FastifyInstance, services: Services): void {
  const contextOf = requireKeys(app, services);
  answerFailures(app, services);
  app.addContentTypeParser(
    'application/merge-patch+json',
    { parseAs: 'string' },
    app.getDefaultJsonParser('error', 'error'),
  );

  app.get(PATH, (request) => readOwnPreferences(contextOf(request)));
  app.patch(PATH, (request) => {
    const changes = parseInput(patch, request.body);
    // It can only be read, and comes along when a client sends back what it has read.
    delete changes.optOuts;
    return changeOwnPreferences(contextOf(request), changes);
  });
}
