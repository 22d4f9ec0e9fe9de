import type { FastifyReply } from 'fastify';
import { confirmSignUp, type OpenSignUp, signUpOfToken } from '../../audience/subscribers/confirm.ts';
import { subscriberKindOf } from '../../audience/subscribers/kinds.ts';
import { type LinkedSubscriber, urlsOf } from '../../audience/subscribers/links.ts';
import { namesFollowed } from '../../audience/subscribers/own-data.ts';
import { signUpOffers } from '../../audience/subscribers/sign-up-settings.ts';
import { addressIn, kindIn } from '../../audience/subscribers/sign-up.ts';
import { visibleToAddress } from '../../audience/subscribers/visible.ts';
import { freshSigningSecret } from '../../audience/subscribers/webhook/secrets.ts';
import { html, type Html } from '../../page/render/html.ts';
import { alert, hidden, posted } from './fields.ts';
import { facts, isSubmitted, type ProjectVisit, show, type Visit, visitOf } from './frame.ts';
import { askAgain, showForm } from './request-forms.ts';

export async function confirmPage(opened: ProjectVisit, token: string): Promise<FastifyReply> {
  const { services, project } = opened;
  const found = await signUpOfToken(services, project, token);
  if (found.state === 'open') {
    const { form } = kindIn(found.signUpChoices).signUp!;
    if (!(await signUpOffers(services, project))[form])
      return showForm(visitOf(opened, project, found.signUpChoices.language), form);
  }

  const link = isSubmitted(opened)
    ? await confirmSignUp(services, project, token, posted(opened).one('version'))
    : found;
  if (link.state === 'open') return ask(visitOf(opened, project, link.signUpChoices.language), link);
  if (link.state !== 'subscribed') return askAgain(opened, 'subscribe', link.state);
  return welcome(visitOf(opened, project, link.subscriber.language), link.subscriber, link.isNews);
}

/** Shows what was asked for, since a stranger may have done the asking. */
async function ask(
  visit: ProjectVisit,
  { signUpChoices, version, running }: OpenSignUp,
): Promise<FastifyReply> {
  const { words } = visit;
  const visible = await visibleToAddress(visit.services.db, visit.project, signUpChoices.email);
  const { components, groups, incidents } = await namesFollowed(visit.services, signUpChoices, visible);
  const followed = signUpChoices.follows.length > 0 && ([...groups, ...components].join(', ') || words.none);
  const asked = facts([
    [kindIn(signUpChoices).channel.label, signUpChoices.url && addressIn(signUpChoices)],
    [signUpChoices.url ? words.contact : words.email, signUpChoices.email],
    [words.name, signUpChoices.name],
    [words.followedIncidents, incidents.join(', ')],
    [words.components, signUpChoices.onlyIncidents ? words.scopes.incidents : followed || words.scopes.all],
  ]);
  return show(
    visit,
    words.confirmTitle,
    html`${alert(isSubmitted(visit) && words.choicesChanged)}
      ${running && html`<p>${words.addsToRunning}</p>`} ${asked}
      <form method="post">${hidden('version', version)}<button>${words.confirm}</button></form>`,
  );
}

/** A used link leads here too, since the first answer may never have been seen, as after a double click. */
export function welcome(visit: Visit, subscriber: LinkedSubscriber, isNews = false): Promise<FastifyReply> {
  const { services, words } = visit;
  const { preferencesUrl } = urlsOf(services, subscriber);
  const secret = freshSigningSecret(services, subscriber);
  const content = html`
    ${
      secret &&
      (isSubmitted(visit)
        ? secretToCopy(visit, secret)
        : html`<form method="post"><button class="secondary">${words.showSecret}</button></form>`)
    }
    <p>${subscriberKindOf(subscriber.recipient).endpoint ? words.keepPreferences : words.willHear}</p>
    <p><a class="button" href="${preferencesUrl}">${words.preferences}</a></p>
  `;
  return show(visit, isNews ? words.subscribed : words.alreadySubscribed, content);
}

export function secretToCopy({ words }: Visit, secret: string): Html {
  return html`<dl>
      <dt>${words.secret}</dt>
      <dd><code>${secret}</code></dd>
    </dl>
    <p class="warn">${words.copySecret}</p>`;
}
