import type { FastifyReply } from 'fastify';
import { followable } from '../../audience/subscribers/choices.ts';
import { kindsInForm } from '../../audience/subscribers/kinds.ts';
import { type MailForm, submitForm } from '../../audience/subscribers/requests.ts';
import {
  formUrls,
  isSignUp,
  type PublicForm,
  publicForms,
  signUpOffers,
  signUpSettings,
} from '../../audience/subscribers/sign-up-settings.ts';
import type { Waits } from '../../audience/subscribers/throttles.ts';
import { visibleToVisitor } from '../../audience/subscribers/visible.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import { html, type Html } from '../../page/render/html.ts';
import {
  alert,
  componentTicks,
  hidden,
  inWords,
  mistakeIn,
  nameField,
  posted,
  tick,
  urlField,
} from './fields.ts';
import {
  browserLanguage,
  facts,
  isShutOut,
  isSubmitted,
  type ProjectVisit,
  say,
  show,
  type Visit,
  visitorOf,
} from './frame.ts';

/** One of the forms that ask for an address and answer by mail. */
export async function requestPage(visit: ProjectVisit, form: MailForm): Promise<FastifyReply> {
  if (!isSubmitted(visit)) return showForm(visit, form);
  const { services, project, reply, words } = visit;
  const { one } = posted(visit);
  const input = {
    ...choicesIn(visit),
    email: one('email'),
    name: one('name'),
    service: one('service'),
    url: form === 'subscribe' ? undefined : one('url'),
  };
  const submitting = submitForm(services, project, form, input, visitorOf(visit));
  const mistake = await mistakeIn(submitting);
  if (!mistake) return saySent(visit, form, await submitting);
  if (mistake.code === 'TAKEN') return say(visit, words.alreadySubscribed, words.nothingToDo);
  reply.code(400);
  return showForm(
    visit,
    form,
    mistake.code === 'NOT_ALLOWED' ? undefined : inWords(visit, mistake, form === 'chat'),
  );
}

/** What every sign-up form asks besides the address. */
export function choicesIn(visit: Visit): object {
  const { one, all } = posted(visit);
  return {
    components: all('components'),
    groups: all('groups'),
    incident: one('incident'),
    language: browserLanguage(visit.request),
    website: one('website'),
  };
}

/** It keeps the reader on their host, and in their language. */
export function formPath(
  { services, project, language }: ProjectVisit,
  form: PublicForm,
  query = {},
): string {
  const url = new URL(formUrls(services.settings, project)[form]);
  const isOwnLanguage = language === nearestLanguage(project.language).language;
  url.search = String(new URLSearchParams(isOwnLanguage ? query : { ...query, lang: language }));
  return url.pathname + url.search;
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
  if (isShutOut(visit) && isSignUp(form)) {
    const signIn = html`<p><a class="button" href="${formPath(visit, form)}">${words.viewers.signIn}</a></p>`;
    return show(visit, title, html`${alert(problem)} ${signIn}`);
  }
  const offers = await signUpOffers(services, project);
  const isOpen = { ...offers, unsubscribe: true, myData: true };
  const others = publicForms.filter((other) => other !== form && isOpen[other]);
  const links = html`<p class="actions">
    ${others.map((other) => html`<a href="${formPath(visit, other)}">${words.forms[other].link}</a>`)}
  </p>`;

  if (isSignUp(form) && !isOpen[form])
    return show(
      visit,
      title,
      html`${alert(problem)}
        <p>${words.off[form]}</p>`,
      links,
    );

  const content = html`${alert(problem)}
    <p>${lead}</p>
    <form method="post" action="${formPath(visit, form)}">
      ${form === 'sms' ? await phoneFields(visit) : mailFields(visit, form)}
      ${isSignUp(form) && (await followingFields(visit, problem))}
      <label class="honeypot">Website <input name="website" autocomplete="off" tabindex="-1" /></label>
      <button>${button}</button>
    </form>`;
  return show(visit, title, content, links);
}

function mailFields(visit: Visit, form: MailForm): Html {
  const { words } = visit;
  const { one } = posted(visit);
  const kinds = isSignUp(form) ? kindsInForm(form) : [];
  const hasUrl = kinds.some(({ endpoint }) => endpoint);
  const chosen = one('service') || kinds[0]?.name;
  return html`${
      kinds.length > 1 &&
      html`<fieldset>
        <legend>${words.service}</legend>
        ${kinds.map(({ name, channel }) => tick('radio', 'service', name, name === chosen, channel.label))}
      </fieldset>`
    }
    ${hasUrl && urlField(form === 'chat' ? words.webhookUrl : words.url, one('url'))}
    <label>
      ${hasUrl ? words.contact : words.email}
      <input type="email" name="email" value="${one('email')}" autocomplete="email" required />
    </label>
    ${form === 'subscribe' && nameField(words.optionalName, one('name'))}`;
}

/** `for` is the token of the preferences page that the visitor came from, which will then list the number. */
async function phoneFields(visit: ProjectVisit): Promise<Html> {
  const { services, project, request, words, language } = visit;
  const { one } = posted(visit);
  const { smsCountries } = await signUpSettings(services.db, project.id);
  const names = new Intl.DisplayNames(language, { type: 'region' });
  const cameFrom = one('for') || (request.query as { for?: unknown }).for;
  return html`${typeof cameFrom === 'string' && hidden('for', cameFrom)}
    <label>
      ${words.phone}
      <input
        type="tel"
        name="phone"
        value="${one('phone')}"
        autocomplete="tel"
        aria-describedby="countries"
        required
      />
    </label>
    <p id="countries" class="muted">
      ${words.phoneHint(smsCountries.map((code) => names.of(code)).join(', '))}
    </p>`;
}

/** The one incident that the link named, or else the choice of components. */
async function followingFields(visit: ProjectVisit, problem: string | undefined): Promise<Html> {
  const { services, project, request, words } = visit;
  const named = posted(visit).one('incident') || (request.query as { incident?: unknown }).incident;
  const visible = await visibleToVisitor(services.db, project, visitorOf(visit).viewer);
  const incident = named
    ? (await followable(services.db, project.id, visible)).find(({ id }) => id === named)
    : undefined;
  if (incident) {
    return html`${facts([[words.followOnly, incident.title]])} ${hidden('incident', incident.id)}`;
  }

  const ticks = await componentTicks(visit, posted(visit), visible);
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
