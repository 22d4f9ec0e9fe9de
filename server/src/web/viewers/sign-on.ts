import type { FastifyReply } from 'fastify';
import { signOnClientOf, signOnViewer } from '../../page/access/sign-on.ts';
import { beginSignOn, type OpenIdClient, type PendingSignOn, SignOnError } from '../../platform/openid.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import type { ProjectVisit } from '../subscribers/frame.ts';
import { cookieIn, setCookie } from './credentials.ts';
import { enter, pathBelowPage, showSignIn } from './sign-in.ts';

const PENDING_MS = 15 * MINUTE_MS;

interface Attempt {
  pending: PendingSignOn;
  next: string;
}

/** Sends the browser to the viewers' provider. */
export function signOnPage(visit: ProjectVisit): Promise<FastifyReply> {
  const { services, project, request } = visit;
  return explainingFailure(visit, async () => {
    const client = await signOnClientOf(services, project);
    if (!client) return showSignIn(visit);
    const next = pathBelowPage((request.query as { next?: unknown }).next);
    return sendToProvider(visit, { ...client, offline: true }, next);
  });
}

async function sendToProvider(
  visit: ProjectVisit,
  client: OpenIdClient,
  next: string,
): Promise<FastifyReply> {
  const { services, reply } = visit;
  const { url, pending } = await beginSignOn(client);
  const attempt: Attempt = { pending, next };
  const token = services.vault.sign(cookieName(visit), services.vault.seal(attempt));
  const expiresAt = new Date(services.clock.now().getTime() + PENDING_MS);
  setCookie(services, reply, cookieName(visit), { token, expiresAt });
  return reply.header('cache-control', 'no-store').redirect(url);
}

/** Where the provider sends it back to. */
export function signOnCallback(visit: ProjectVisit): Promise<FastifyReply> {
  const { services, project, request, reply, words } = visit;
  return explainingFailure(visit, async () => {
    const name = cookieName(visit);
    const sealed = services.vault.verify(name, cookieIn(services, project, request, name) ?? '');
    const client = await signOnClientOf(services, project);
    if (!sealed || !client) throw new SignOnError('This browser began no sign-on.');

    const { pending, next } = services.vault.unseal(sealed) as Attempt;
    // A provider may offer refresh tokens, and yet deny them to this client.
    if (pending.offline && (request.query as { error?: unknown }).error === 'invalid_scope')
      return sendToProvider(visit, client, next);
    setCookie(services, reply, name, null);
    const outcome = await signOnViewer(services, project, client, pending, request.url);
    if (outcome === 'needsConsent')
      return sendToProvider(visit, { ...client, offline: true, asksConsent: true }, next);
    if (typeof outcome !== 'string') return enter(visit, outcome, next);
    reply.code(403);
    return showSignIn(visit, next, words.viewers[outcome]);
  });
}

function cookieName({ project }: ProjectVisit): string {
  return `belfry_page_sign_on_${project.slug}`;
}

async function explainingFailure(
  visit: ProjectVisit,
  step: () => Promise<FastifyReply>,
): Promise<FastifyReply> {
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof SignOnError)) throw error;
    visit.services.log.warn({ project: visit.project.slug, cause: error.detail }, 'viewer_sign_on_failed');
    visit.reply.code(400);
    return showSignIn(visit, '', visit.words.viewers.signOnFailed);
  }
}
