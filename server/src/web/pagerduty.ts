import type { FastifyInstance } from 'fastify';
import { pagerThatSigned, takeAnswer } from '../audience/answers/pager.ts';
import { readAnswer } from '../channels/pagerduty/webhook.ts';
import type { Services } from '../platform/services.ts';
import { type Hook, jsonOf, keepBodiesRaw, NO_BODY } from './raw-body.ts';

/** Where PagerDuty's webhook says that someone has acknowledged or resolved an alert. */
export function pagerDutyRoutes(app: FastifyInstance, services: Services): void {
  keepBodiesRaw(app);
  app.post<Hook>('/hooks/pagerduty/:token', async ({ params, headers, body = NO_BODY }, reply) => {
    const signatures = headers['x-pagerduty-signature']?.toString();
    const pager = await pagerThatSigned(services, params.token, { body, signatures });
    if (!pager)
      return reply
        .code(403)
        .send({ error: "The signature does not match this destination's webhook secret." });
    // PagerDuty switches a webhook off after a few refusals, so whatever it signed is accepted.
    const answer = readAnswer(jsonOf(body));
    return { applied: answer !== null && (await takeAnswer(services, pager, answer)) };
  });
}
