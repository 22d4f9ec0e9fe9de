import type { FastifyReply } from 'fastify';
import { hexOf } from '../../audience/recipients.ts';
import {
  type LinkedSubscriber,
  subscriberOfToken,
  subscriberUrls,
} from '../../audience/subscribers/links.ts';
import { type Preferences, savePreferences } from '../../audience/subscribers/preferences.ts';
import { formUrls } from '../../audience/subscribers/sign-up-settings.ts';
import {
  changeWebhookUrl,
  replaceSigningSecret,
  WEBHOOK_CHANNEL,
} from '../../audience/subscribers/webhooks.ts';
import type { Problem } from '../../platform/input.ts';
import { html, type Html } from '../page.ts';
import { secretShownOnce } from './confirm.ts';
import { alert, inWords, mistakeIn, posted, urlField } from './fields.ts';
import { isSubmitted, type ProjectVisit, say, sayInvalidLink, show, type Visit, visitOf } from './frame.ts';
import { postedPreferences, preferencesForm } from './preferences-form.ts';

export async function preferencesPage(opened: Visit, token: string): Promise<FastifyReply> {
  const { services } = opened;
  const subscriber = await subscriberOfToken(services, token);
  if (subscriber === 'invalid') return sayInvalidLink(opened);
  if (subscriber === 'removed') return say(opened, opened.words.ended, opened.words.useNewestLink);

  const visit = visitOf(opened, subscriber.project, subscriber.language);
  if (subscriber.state !== 'ACTIVE') return say(visit, visit.words.ended, visit.words.useNewestLink);
  if (!isSubmitted(visit)) return showPreferences(visit, subscriber);

  const action = subscriber.recipient.channel === WEBHOOK_CHANNEL && posted(visit).one('action');
  if (action === 'url') return saveUrl(visit, subscriber);
  if (action === 'secret') return showNewSecret(visit, subscriber);

  const entered = postedPreferences(visit, subscriber);
  const mistake = await mistakeIn(savePreferences(services, subscriber, entered));
  return mistake
    ? showPreferences(visit, subscriber, mistake, entered)
    : showSaved(visit, hexOf(subscriber.recipient.fingerprint));
}

async function saveUrl(visit: ProjectVisit, subscriber: LinkedSubscriber): Promise<FastifyReply> {
  const changing = changeWebhookUrl(visit.services, subscriber, { url: posted(visit).one('url') });
  const mistake = await mistakeIn(changing);
  return mistake ? showPreferences(visit, subscriber, mistake) : showSaved(visit, await changing);
}

async function showNewSecret(visit: Visit, subscriber: LinkedSubscriber): Promise<FastifyReply> {
  const { services, words } = visit;
  const { preferencesUrl } = subscriberUrls(services, hexOf(subscriber.recipient.fingerprint));
  const content = html`${secretShownOnce(visit, await replaceSigningSecret(services, subscriber))}
    <p>${words.oldSecretStays}</p>
    <p><a href="${preferencesUrl}">${words.preferences}</a></p>`;
  return show(visit, words.webhook, content);
}

function showSaved({ services, reply }: Visit, fingerprint: string): FastifyReply {
  return reply.redirect(
    `${new URL(subscriberUrls(services, fingerprint).preferencesUrl).pathname}?saved`,
    303,
  );
}

async function showPreferences(
  visit: ProjectVisit,
  subscriber: LinkedSubscriber,
  mistake?: Problem,
  entered?: Preferences,
): Promise<FastifyReply> {
  const { services, project, request, reply, words } = visit;
  const { recipient, warnedAt } = subscriber;
  const isWebhook = recipient.channel === WEBHOOK_CHANNEL;
  const isSaved = !mistake && 'saved' in (request.query as object);
  const trouble = recipient.suppression
    ? isWebhook
      ? words.disabled
      : words.suppressed
    : warnedAt && words.failing;
  if (mistake) reply.code(400);

  const content = html`
    ${recipient.channel !== 'push' && html`<p class="muted">${recipient.address}</p>`}
    ${isSaved && html`<p class="good" role="status">${words.saved}</p>`}
    ${alert(mistake && inWords(visit, mistake))} ${trouble && html`<p class="warn">${trouble}</p>`}
    ${isWebhook && webhookForms(visit, subscriber)} ${await preferencesForm(visit, subscriber, entered)}
  `;
  const links = html`<p class="actions">
    <a href="${subscriberUrls(services, hexOf(recipient.fingerprint)).unsubscribeUrl}"
      >${words.unsubscribe}</a
    >
    <a href="${formUrls(services.settings, project).myData}">${words.forms.myData.link}</a>
  </p>`;
  return show(visit, words.preferences, content, links);
}

function webhookForms(visit: Visit, { recipient }: LinkedSubscriber): Html {
  const { words } = visit;
  return html`<form method="post">
    <fieldset>
      ${urlField(visit, posted(visit).one('url') || (recipient.address ?? ''))}
      <p class="muted">${words.linksChange}</p>
      <div class="actions">
        <button name="action" value="url">${words.changeUrl}</button>
        <button name="action" value="secret" class="secondary" formnovalidate>${words.newSecret}</button>
      </div>
    </fieldset>
  </form>`;
}
