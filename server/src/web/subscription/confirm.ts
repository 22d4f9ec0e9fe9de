import type { FastifyReply } from 'fastify';
import { hexOf } from '../../audience/recipients.ts';
import { type Confirmed, confirmSignUp, signUpOfToken } from '../../audience/subscribers/confirm.ts';
import { subscriberUrls } from '../../audience/subscribers/links.ts';
import { namesFollowed } from '../../audience/subscribers/own-data.ts';
import { signUpOffers } from '../../audience/subscribers/sign-up-settings.ts';
import type { Wishes } from '../../audience/subscribers/sign-up.ts';
import { signingSecretIn } from '../../audience/subscribers/webhooks.ts';
import { html, type Html } from '../page.ts';
import { facts, isSubmitted, type ProjectVisit, say, show, type Visit, visitOf } from './frame.ts';
import { askAgain, showForm } from './request-forms.ts';

export async function confirmPage(opened: ProjectVisit, token: string): Promise<FastifyReply> {
  const { services, project } = opened;
  const link = await signUpOfToken(services, project, token);
  if (link.state === 'used') return sayAlreadySubscribed(visitOf(opened, project, link.language));
  if (link.state !== 'open') return askAgain(opened, 'subscribe', link.state);

  const { wishes } = link;
  const visit = visitOf(opened, project, wishes.language);
  const offers = await signUpOffers(services, project);
  if (!(wishes.url ? offers.webhooks : offers.email))
    return showForm(visit, wishes.url ? 'webhook' : 'subscribe');
  if (!isSubmitted(visit)) return ask(visit, wishes);

  const confirmed = await confirmSignUp(services, project, link);
  return confirmed ? welcome(visit, confirmed) : sayAlreadySubscribed(visit);
}

/** Shows what was asked for, since a stranger may have done the asking. */
async function ask(visit: Visit, wishes: Wishes): Promise<FastifyReply> {
  const { words } = visit;
  const { components, groups, incidents } = await namesFollowed(visit.services, wishes);
  const asked = facts([
    [words.url, wishes.url],
    [wishes.url ? words.contact : words.email, wishes.email],
    [words.followOnly, incidents.join(', ')],
    [words.components, !wishes.onlyIncidents && ([...groups, ...components].join(', ') || words.scopes.all)],
  ]);
  return show(
    visit,
    words.confirmTitle,
    html`${asked}
      <form method="post"><button>${words.confirm}</button></form>`,
  );
}

function welcome(visit: Visit, { subscriber, isNew }: Confirmed): FastifyReply {
  const { services, words } = visit;
  const { credentials, recipient } = subscriber;
  const { preferencesUrl } = subscriberUrls(services, hexOf(recipient.fingerprint));
  const content = html`
    ${credentials && isNew && secretShownOnce(visit, signingSecretIn(services.vault, credentials))}
    <p>${credentials ? words.keepPreferences : words.willHear}</p>
    <p><a class="button" href="${preferencesUrl}">${words.preferences}</a></p>
  `;
  return show(visit, words.subscribed, content);
}

export function secretShownOnce({ words }: Visit, secret: string): Html {
  return html`<dl>
      <dt>${words.secret}</dt>
      <dd><code>${secret}</code></dd>
    </dl>
    <p class="warn">${words.secretOnce}</p>`;
}

function sayAlreadySubscribed(visit: Visit): FastifyReply {
  return say(visit, visit.words.alreadySubscribed, visit.words.nothingToDo);
}
