import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { followable } from '../../audience/subscribers/choices.ts';
import { submitForm } from '../../audience/subscribers/requests.ts';
import {
  formUrls,
  isSignUp,
  type PublicForm,
  signUpOffers,
} from '../../audience/subscribers/sign-up-settings.ts';
import type { Waits } from '../../audience/subscribers/throttles.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import { html, type Html } from '../../page/render/html.ts';
import { alert, componentTicks, hidden, inWords, mistakeIn, nameField, posted, urlField } from './fields.ts';
import { browserLanguage, facts, isSubmitted, type ProjectVisit, say, show } from './frame.ts';

/** One of the forms that ask for an address and answer by mail. */
export async function requestPage(visit: ProjectVisit, form: PublicForm): Promise<FastifyReply> {
  if (!isSubmitted(visit)) return showForm(visit, form);
  const { services, project, request, reply, words } = visit;
  const { one, all } = posted(visit);
  const input = {
    email: one('email'),
    name: one('name'),
    url: form === 'webhook' ? one('url') : undefined,
    components: all('components'),
    groups: all('groups'),
    incident: one('incident'),
    language: browserLanguage(request),
    website: one('website'),
  };
  const submitting = submitForm(services, project, form, input, request.ip ?? null);
  const mistake = await mistakeIn(submitting);
  if (!mistake) return saySent(visit, form, await submitting);
  if (mistake.code === 'TAKEN') return say(visit, words.alreadySubscribed, words.nothingToDo);
  reply.code(400);
  return showForm(visit, form, mistake.code === 'NOT_ALLOWED' ? undefined : inWords(visit, mistake));
}

function saySent(visit: ProjectVisit, form: PublicForm, waits: Waits): Promise<FastifyReply> {
  const { words } = visit;
  const content = html`<p>${words.forms[form].sent}</p>
    <p>${words.addressWait(waits.addressWaitMinutes)} ${isSignUp(form) && words.newestChoices}</p>
    <p class="muted">${words.networkWait(waits.networkWaitMinutes)}</p>`;
  return show(visit, words.checkMail, content);
}

/** Says what is wrong with a mailed link, above the form that sends a new one. */
export function askAgain(
  visit: ProjectVisit,
  form: PublicForm,
  fault: 'expired' | 'invalid',
): Promise<FastifyReply> {
  const { words, reply } = visit;
  reply.code(fault === 'expired' ? 410 : 404);
  return showForm(
    visit,
    form,
    fault === 'expired' ? words.expiredLink : `${words.invalidLink}. ${words.copyWholeLink}`,
  );
}

export async function showForm(
  visit: ProjectVisit,
  form: PublicForm,
  problem?: string,
): Promise<FastifyReply> {
  const { services, project, words } = visit;
  const { title, lead, button } = words.forms[form];
  const offers = await signUpOffers(services, project);
  const isOpen = { subscribe: offers.email, webhook: offers.webhooks, unsubscribe: true, myData: true };
  const query =
    visit.language === nearestLanguage(project.language).language ? '' : `?lang=${visit.language}`;
  const pathOf = (to: PublicForm): string =>
    new URL(formUrls(services.settings, project)[to]).pathname + query;
  const others = (Object.keys(isOpen) as PublicForm[]).filter((other) => other !== form && isOpen[other]);
  const links = html`<p class="actions">
    ${others.map((other) => html`<a href="${pathOf(other)}">${words.forms[other].link}</a>`)}
  </p>`;

  if (isSignUp(form) && !isOpen[form])
    return show(
      visit,
      title,
      html`${alert(problem)}
        <p>${words.off[form]}</p>`,
      links,
    );

  const { one } = posted(visit);
  const content = html`${alert(problem)}
    <p>${lead}</p>
    <form method="post" action="${pathOf(form)}">
      ${form === 'webhook' && urlField(visit, one('url'))}
      <label>
        ${form === 'webhook' ? words.contact : words.email}
        <input type="email" name="email" value="${one('email')}" autocomplete="email" required />
      </label>
      ${form === 'subscribe' && nameField(words.optionalName, one('name'))}
      ${isSignUp(form) && (await followingFields(visit, problem))}
      <label class="honeypot">Website <input name="website" autocomplete="off" tabindex="-1" /></label>
      <button>${button}</button>
    </form>`;
  return show(visit, title, content, links);
}

/** The one incident that the link named, or else the choice of components. */
async function followingFields(visit: ProjectVisit, problem: string | undefined): Promise<Html> {
  const { services, project, request, words } = visit;
  const named = posted(visit).one('incident') || (request.query as { incident?: unknown }).incident;
  const id = z.guid().safeParse(named).data;
  const incident = id && (await services.db.incident.findFirst({ where: { ...followable(project.id), id } }));
  if (incident) {
    return html`${facts([[words.followOnly, incident.title]])} ${hidden('incident', incident.id)}`;
  }

  const ticks = await componentTicks(visit, posted(visit));
  return html`${alert(Boolean(named) && !problem && words.problems.incident)}
  ${
    ticks.length > 0 &&
    html`<fieldset>
      <legend>${words.components}</legend>
      <div class="muted">${words.componentsHint}</div>
      ${ticks}
    </fieldset>`
  }`;
}
