import cookie from '@fastify/cookie';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { actorOfSession, endSession, startSession } from '../access/sessions.ts';
import { networkOf, takeTry } from '../access/throttle.ts';
import { html } from '../page/render/html.ts';
import { beginSignOn, finishSignOn, type PendingSignOn, SignOnError } from '../platform/openid.ts';
import type { Services } from '../platform/services.ts';
import { MINUTE_MS } from '../platform/time.ts';
import { admit, SIGN_ON_PATH, teamClient } from '../team/sign-on.ts';
import { browserOf, cookieOptions } from './credentials.ts';
import { sendPage } from './page.ts';

const PENDING_MS = 15 * MINUTE_MS;
/** Each request makes Belfry call the provider. A whole office may share one address. */
const perNetwork = { name: 'sign-on:network', limit: 1000, windowMs: 15 * MINUTE_MS };

const query = z.object({
  next: z.string().max(1000).catch('/'),
  state: z.string().catch(''),
});

interface Attempt extends PendingSignOn {
  /** A page of the console. */
  next: string;
  expiresAt: number;
}

/** The team's single sign-on. The protocol makes the way back a GET, which counts only in the browser that set out. */
export async function signOnRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { settings, vault, clock, log } = services;
  const client = teamClient(settings);
  if (!client) return;
  await app.register(cookie);
  const options = { ...cookieOptions(settings), path: app.prefix + SIGN_ON_PATH };
  const consoleUrl = `${settings.publicUrl}/admin/`;
  // One for each attempt, so that several tabs can sign in at once.
  const cookieName = (state: string): string => `belfry_sign_on_${state.slice(0, 12)}`;

  function attemptOf(request: FastifyRequest, state: string): Attempt {
    const sealed = vault.verify('sign-on', request.cookies[cookieName(state)] ?? '');
    const attempt = sealed === null ? null : (vault.unseal(sealed) as Attempt);
    if (attempt && attempt.expiresAt > clock.now().getTime()) return attempt;
    throw new SignOnError('This sign-in took too long, or was begun in another browser.');
  }

  function refuse(reply: FastifyReply, { message, detail }: SignOnError): FastifyReply {
    log.warn({ reason: detail }, 'sign_on_refused');
    const title = 'You could not be signed in';
    const body = html`<div class="card">
      <h1>${title}</h1>
      <p>${message}</p>
      <p><a href="${consoleUrl}sign-in">Back to signing in</a></p>
    </div>`;
    return sendPage(reply.code(403), { title, body });
  }

  app.setErrorHandler((error, _request, reply) => {
    if (error instanceof SignOnError) return refuse(reply, error);
    throw error;
  });
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    if (!(await takeTry(services, perNetwork, networkOf(request.ip))))
      throw new SignOnError('Too many tries. Try again in 15 minutes.');
  });

  app.get(SIGN_ON_PATH, async (request, reply) => {
    const { url, pending } = await beginSignOn(client);
    const { next } = query.parse(request.query);
    const attempt: Attempt = { ...pending, next, expiresAt: clock.now().getTime() + PENDING_MS };
    return reply
      .setCookie(cookieName(pending.state), vault.sign('sign-on', vault.seal(attempt)), {
        ...options,
        maxAge: PENDING_MS / 1000,
      })
      .redirect(url, 303);
  });

  app.get(`${SIGN_ON_PATH}/callback`, async (request, reply) => {
    const attempt = attemptOf(request, query.parse(request.query).state);
    reply.clearCookie(cookieName(attempt.state), options);
    const identity = await finishSignOn(client, attempt, request.url);
    const browser = browserOf(settings, request, reply);
    const present = browser.sessionToken ? await actorOfSession(services, browser.sessionToken) : null;
    const member = await admit(services, identity, present?.member ?? null);

    if (browser.sessionToken) await endSession(services, browser.sessionToken);
    browser.setSessionToken(await startSession(services, member, 'SIGN_ON', browser));
    return reply.redirect(new URL(consoleUrl + attempt.next.replace(/^\//, '')).href, 303);
  });
}
