import type { FastifyInstance, FastifyReply } from 'fastify';
import { rememberAuthTokens } from '../../audience/subscribers/sms/auth-tokens.ts';
import { decisionOfSmsCallback, takeSmsCallback } from '../../audience/subscribers/sms/callbacks.ts';
import type { Feedback } from '../../channels/email/feedback.ts';
import { readNotices } from '../../channels/email/relay-notices.ts';
import { readReport } from '../../channels/email/report.ts';
import { snsConfirmation } from '../../channels/email/ses.ts';
import { keepForLater } from '../../ledger/journal.ts';
import { applyFeedback } from '../../ledger/suppress.ts';
import { projectOfHook, takeResendCallback } from '../../lists/health/hooks.ts';
import { isDatabaseAway } from '../../platform/database-away.ts';
import { isUuid } from '../../platform/names.ts';
import type { Services } from '../../platform/services.ts';
import { type Hook, jsonOf, keepBodiesRaw, NO_BODY } from '../raw-body.ts';

const SHAPE =
  'Post JSON such as {"email": "reader@example.com", "type": "bounce"}. The type may also be "complaint".';

/** Where relays and providers say what became of messages. */
export function feedbackRoutes(app: FastifyInstance, services: Services): void {
  keepBodiesRaw(app);

  function secretHook(form: string, read: (body: Buffer) => Promise<Feedback[] | null>): void {
    app.post<Hook>(`/hooks/bounces/:token/${form}`, async ({ params, body = NO_BODY }, reply) => {
      const projectId = await projectOfHook(services, params.token);
      if (!projectId)
        return reply.code(404).send({ error: 'This hook does not exist, or has been replaced.' });
      const reports = await read(body);
      if (!reports) return reply.code(400).send({ error: SHAPE });
      return { found: reports.length, suppressed: await applyFeedback(services, projectId, reports) };
    });
  }
  secretHook('report', readReport);
  secretHook('json', async (body) => {
    const json = jsonOf(body);
    const url = snsConfirmation.safeParse(json).data?.SubscribeURL;
    if (!url) return readNotices(json);
    const { status } = await services.http.team.request({ method: 'GET', url });
    // After a 500, SNS asks again.
    if (status !== 200)
      throw new Error(`Amazon SNS answered ${status} to the confirmation of a bounce hook.`);
    return [];
  });

  app.post<Hook>('/hooks/resend/:token', async ({ params, headers, body = NO_BODY }, reply) => {
    const suppressed = isUuid(params.token)
      ? await takeResendCallback(services, params.token, { body, headers })
      : null;
    return suppressed === null ? unsigned(reply) : { suppressed };
  });

  const authTokenOf = rememberAuthTokens(services);
  app.post<Hook>('/hooks/twilio/:token', async ({ params, headers, body = NO_BODY }, reply) => {
    const fields = Object.fromEntries(new URLSearchParams(body.toString()));
    const signature = headers['x-twilio-signature']?.toString();
    const [projectId, signed] = [params.token, { signature, fields }];
    async function keepIfStop(error: unknown): Promise<true> {
      const authToken = isDatabaseAway(error) && (await authTokenOf(projectId));
      const decision = authToken && decisionOfSmsCallback(services, { projectId, authToken }, signed);
      if (!decision) throw error;
      await keepForLater(services, decision);
      return true;
    }
    const isSigned =
      isUuid(projectId) && (await takeSmsCallback(services, projectId, signed).catch(keepIfStop));
    // Twilio itself answers a STOP, so we reply with nothing.
    return isSigned ? reply.type('text/xml').send('<Response/>') : unsigned(reply);
  });
}

function unsigned(reply: FastifyReply): FastifyReply {
  return reply.code(403).send({ error: "The signature does not match this project's secret." });
}
