import type { FastifyReply } from 'fastify';
import type { Viewer } from '../../generated/prisma/client.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import { formatTime } from '../../messages/time.ts';
import {
  createFeedToken,
  endViewerSession,
  feedTokensOf,
  MAX_FEED_TOKENS,
  revokeFeedToken,
} from '../../page/access/tokens.ts';
import { eraseViewer } from '../../page/access/viewers.ts';
import { type Html, html } from '../../page/render/html.ts';
import { hostedPageUrl } from '../../platform/urls.ts';
import { admissionOf } from '../admission.ts';
import { alert, mistakeIn, posted } from '../subscribers/fields.ts';
import { facts, isSubmitted, type ProjectVisit, say, show } from '../subscribers/frame.ts';
import { cookieIn, setCookie, signedInViewer, viewerCookie } from './credentials.ts';
import { pathOf, showSignIn } from './sign-in.ts';

const FEEDS = {
  Atom: 'feed.atom',
  RSS: 'history.rss',
  iCalendar: 'maintenance.ics',
  JSON: 'api/v2/summary.json',
};

/** A viewer's own page. Whoever has lost access can still sign out and have their data erased. */
export async function accountPage(visit: ProjectVisit): Promise<FastifyReply> {
  const { services, project, request, reply } = visit;
  const words = visit.words.viewers;
  const viewer = await signedInViewer(services, project, request);
  if (!viewer) return showSignIn(visit, 'account');
  if (!isSubmitted(visit)) return showAccount(visit, viewer);

  const { one } = posted(visit);
  const action = one('action');
  if (action === 'sign-out' || action === 'erase') {
    const cookie = viewerCookie(project.slug);
    if (action === 'erase') await eraseViewer(services, viewer);
    else await endViewerSession(services, cookieIn(services, project, request, cookie)!);
    setCookie(services, reply, cookie, null);
    return say(visit, words.signedOut, action === 'erase' ? words.erased : words.tokensStay);
  }
  if (action === 'token' && admissionOf(request)?.pass) {
    const creating = createFeedToken(services, viewer, { name: one('name') });
    const mistake = await mistakeIn(creating);
    if (!mistake) return showToken(visit, await creating);
    reply.code(400);
    return showAccount(
      visit,
      viewer,
      mistake.code === 'TOO_MANY' ? words.tooManyTokens(MAX_FEED_TOKENS) : words.nameToken,
    );
  }
  await revokeFeedToken(services, viewer.id, one('revoke'));
  return reply.redirect(request.url, 303);
}

async function showAccount(visit: ProjectVisit, viewer: Viewer, problem?: string): Promise<FastifyReply> {
  const words = visit.words.viewers;
  const hasAccess = Boolean(admissionOf(visit.request)?.pass);
  const content = html`${alert(problem ?? (!hasAccess && words.noAccess))}
    <p>${words.signedInAs(viewer.address)}</p>
    <form method="post">
      <button name="action" value="sign-out" class="secondary">${words.signOut}</button>
    </form>`;
  const below = html`${hasAccess && (await tokensCard(visit, viewer))}
    <form method="post" class="card">
      <h2>${words.stored}</h2>
      ${facts([
        [visit.words.email, viewer.address],
        [words.lastSignIn, timeIn(visit, viewer.signedInAt)],
        [words.claims, viewer.issuer && JSON.stringify(viewer.claims, null, 1)],
      ])}
      <p class="muted">${words.eraseLead}</p>
      <button name="action" value="erase" class="secondary">${words.erase}</button>
    </form>`;
  return show(visit, words.account, content, below);
}

async function tokensCard(visit: ProjectVisit, viewer: Viewer): Promise<Html> {
  const words = visit.words.viewers;
  const tokens = (await feedTokensOf(visit.services, viewer.id)).map(
    ({ id, name, lastUsedAt }) =>
      html`<form method="post">
        ${facts([[name, lastUsedAt ? words.lastUsed(timeIn(visit, lastUsedAt)) : words.neverUsed]])}
        <p><button name="revoke" value="${id}" class="secondary">${words.revoke(name)}</button></p>
      </form>`,
  );
  return html`<div class="card">
    <h2>${words.tokens}</h2>
    <p>${words.tokensLead}</p>
    ${tokens}
    <form method="post">
      <label>${words.tokenName} <input name="name" maxlength="200" autocomplete="off" required /></label>
      <button name="action" value="token">${words.createToken}</button>
    </form>
  </div>`;
}

function showToken(visit: ProjectVisit, token: string): Promise<FastifyReply> {
  const words = visit.words.viewers;
  const page = hostedPageUrl(visit.services.settings, visit.project);
  const urls = Object.entries(FEEDS).map(([label, path]) => [label, `${page}/${path}?token=${token}`]);
  const content = html`<p class="warn">${words.copyToken}</p>
    <dl>
      ${[[words.token, token], ...urls].map(
        ([label, value]) =>
          html`<dt>${label}</dt>
            <dd><code>${value}</code></dd>`,
      )}
    </dl>
    <p><a href="${pathOf(visit, 'account')}?lang=${visit.language}">${words.account}</a></p>`;
  return show(visit, words.tokens, content);
}

function timeIn({ project, language }: ProjectVisit, date: Date): string {
  return formatTime(date.toISOString(), project.timeZone, nearestLanguage(language).words.locale);
}
