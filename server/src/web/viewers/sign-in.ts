import type { FastifyReply } from 'fastify';
import { openLink, redeemLink, requestSignInLink } from '../../page/access/mailed-link.ts';
import { rulesOf } from '../../page/access/settings.ts';
import { signOnUrl } from '../../page/access/sign-on.ts';
import type { ViewerSession } from '../../page/access/tokens.ts';
import { html } from '../../page/render/html.ts';
import { hostedPageUrl } from '../../platform/urls.ts';
import { alert, hidden, mistakeIn, posted } from '../subscribers/fields.ts';
import { isSubmitted, type ProjectVisit, say, show } from '../subscribers/frame.ts';
import { isFromAnotherSite, setCookie, viewerCookie } from './credentials.ts';

/** The answer to a request without a pass. It says nothing of the project, so a link preview cannot either. */
export async function refuse(visit: ProjectVisit): Promise<FastifyReply> {
  const { request, reply, project } = visit;
  const [path = ''] = request.url.split('?');
  reply.code(401).headers({ 'www-authenticate': 'Bearer', 'cache-control': 'no-store' });
  if (/\.(?!html$)\w+$/.test(path)) return reply.send({ error: 'Sign in, or send a valid feed token.' });
  return showSignIn(
    visit,
    pathBelowPage(path.slice(`${request.server.prefix}/status/${project.slug}/`.length)),
  );
}

export async function signInPage(visit: ProjectVisit): Promise<FastifyReply> {
  const { services, project, request, reply, language } = visit;
  if (!isSubmitted(visit)) return showSignIn(visit);
  const { one } = posted(visit);
  const [words, next] = [visit.words.viewers, pathBelowPage(one('next'))];
  const mistake = await mistakeIn(
    requestSignInLink(services, project, { email: one('email'), next, language }, request.ip),
  );
  if (!mistake) return say(visit, visit.words.checkMail, words.linkSent);
  const isThrottled = mistake.code === 'THROTTLED';
  reply.code(isThrottled ? 429 : 400);
  return showSignIn(visit, next, isThrottled ? words.tooOften : visit.words.problems.email);
}

export async function showSignIn(visit: ProjectVisit, next = '', problem?: string): Promise<FastifyReply> {
  const { services, project, language } = visit;
  const words = visit.words.viewers;
  const { issuer } = await rulesOf(services.db, project.id);
  const toProvider = `${signOnUrl(services.settings, project)}?next=${next}`;
  const content = html`${alert(problem)}
    <p>${project.access === 'PRIVATE' ? words.privateLead : words.publicLead}</p>
    ${issuer && html`<p><a class="button" href="${toProvider}">${words.signOn}</a></p>`}
    <form method="post" action="${pathOf(visit, 'sign-in')}?lang=${language}">
      ${hidden('next', next)}
      <label>
        ${visit.words.email}
        <input
          type="email"
          name="email"
          value="${posted(visit).one('email')}"
          autocomplete="email"
          required
        />
      </label>
      <button class="${issuer && 'secondary'}">${words.mailLink}</button>
    </form>`;
  const below = html`<p class="actions">
    <a href="${pathOf(visit, 'unsubscribe')}?lang=${language}">${visit.words.unsubscribe}</a>
  </p>`;
  return show(visit, words.signIn, content, below);
}

/** Behind the mailed link. */
export async function linkPage(visit: ProjectVisit, token: string): Promise<FastifyReply> {
  const { services, project, request, reply } = visit;
  const words = visit.words.viewers;
  const link = await openLink(services, project, token);
  if (link && (!isSubmitted(visit) || isFromAnotherSite(services, project, request))) {
    const form = html`<form method="post"><button>${words.signInAs(link.address)}</button></form>`;
    return show(visit, words.signIn, form);
  }
  const session = link && (await redeemLink(services, link));
  if (session) return enter(visit, session, link.next);
  reply.code(410);
  return showSignIn(visit, '', words.linkUsed);
}

export function enter(
  { services, project, request, reply }: ProjectVisit,
  session: ViewerSession,
  next: string,
): FastifyReply {
  setCookie(services, reply, viewerCookie(project.slug), session);
  // Only the path counts, so the viewer stays on the host that has their cookie.
  const isOwnDomain = request.hostname === project.linkHostname;
  const page = isOwnDomain
    ? ''
    : new URL(hostedPageUrl(services.settings, { ...project, linkHostname: null })).pathname;
  return reply.header('cache-control', 'no-store').redirect(`${page}/${next}`, 303);
}

/** It has the same path on every host. */
export function pathOf({ request, project }: ProjectVisit, form: string): string {
  return `${request.server.prefix}/status/${project.slug}/${form}`;
}

/** Anything else leads to the front page, so that signing in never leads off the site. */
export function pathBelowPage(given: unknown): string {
  return typeof given === 'string' && /^\w[\w-]{0,63}(\/[\w-]{1,64})?(\.[a-z]{2,4}){0,2}$/.test(given)
    ? given
    : '';
}
