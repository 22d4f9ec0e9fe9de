import type { FastifyReply } from 'fastify';
import { justMovedTo, moveEndpoint } from '../../audience/subscribers/endpoints/move.ts';
import { subscriberKindOf } from '../../audience/subscribers/kinds.ts';
import {
  type LinkedSubscriber,
  subscriberOfToken,
  subscriberUrls,
} from '../../audience/subscribers/links.ts';
import { savePreferences } from '../../audience/subscribers/preferences.ts';
import { formUrls } from '../../audience/subscribers/sign-up-settings.ts';
import { resetAddressThrottle } from '../../audience/subscribers/throttles.ts';
import {
  hasSigningSecret,
  replaceSigningSecret,
  secretVersion,
} from '../../audience/subscribers/webhook/secrets.ts';
import { hexOf } from '../../ledger/recipients.ts';
import type { Problem } from '../../platform/input.ts';
import { html, type Html } from '../../page/render/html.ts';
import { secretToCopy } from './confirm.ts';
import { alert, hidden, inWords, mistakeIn, posted, urlField } from './fields.ts';
import { isSubmitted, type ProjectVisit, say, sayInvalidLink, show, type Visit, visitOf } from './frame.ts';
import { preferencesForm } from './preferences-form.ts';
import { editedValues, preferencesIn, storedValues } from './preferences-values.ts';

export async function preferencesPage(opened: Visit, token: string): Promise<FastifyReply> {
  const { services } = opened;
  const subscriber = await subscriberOfToken(services, token);
  if (subscriber === 'invalid') return sayInvalidLink(opened);
  if (subscriber === 'removed') {
    const moved = await repeatedMove(opened, token);
    return moved ? showSaved(opened, moved) : say(opened, opened.words.ended, opened.words.useNewestLink);
  }

  const visit = visitOf(opened, subscriber.project, subscriber.language);
  if (subscriber.state !== 'ACTIVE') return say(visit, visit.words.ended, visit.words.useNewestLink);
  if (!isSubmitted(visit)) return showPreferences(visit, subscriber, token);

  await resetAddressThrottle(services, subscriber);
  if (hasSigningSecret(subscriber) && posted(visit).one('action') === 'secret')
    return showNewSecret(visit, subscriber);
  const saving = save(visit, subscriber);
  const mistake = await mistakeIn(saving);
  return mistake ? showPreferences(visit, subscriber, token, mistake) : showSaved(visit, await saving);
}

function isEndpoint({ recipient }: LinkedSubscriber): boolean {
  return subscriberKindOf(recipient).endpoint !== undefined;
}

/** Either button saves all that was edited. Gives the fingerprint, which changes with a webhook's URL. */
async function save(visit: Visit, subscriber: LinkedSubscriber): Promise<string> {
  const { services } = visit;
  const { address, fingerprint } = subscriber.recipient;
  const { one } = posted(visit);
  const savesUrl = isEndpoint(subscriber) && (one('action') === 'url' || (one('url') || address) !== address);
  if (one('scope') || !savesUrl) {
    const edited = editedValues(visit, await storedValues(visit, subscriber));
    await savePreferences(services, subscriber, preferencesIn(edited, subscriber));
  }
  return savesUrl ? moveEndpoint(services, subscriber, { url: one('url') }) : hexOf(fingerprint);
}

/** A new URL ends the page's own link. The same post once more, as after a double click, must find the new page. */
async function repeatedMove(visit: Visit, token: string): Promise<string | null> {
  const { one } = posted(visit);
  const id = visit.services.vault.verify(movePurpose(token), one('webhook'));
  return id && justMovedTo(visit.services, Number(id), one('url'));
}

function movePurpose(token: string): string {
  return `webhook behind ${token}`;
}

async function showNewSecret(visit: Visit, subscriber: LinkedSubscriber): Promise<FastifyReply> {
  const { services, words } = visit;
  const { preferencesUrl } = subscriberUrls(
    services,
    subscriber.project,
    hexOf(subscriber.recipient.fingerprint),
  );
  const secret = await replaceSigningSecret(services, subscriber, posted(visit).one('replaces'));
  const content = html`${secretToCopy(visit, secret)}
    <p>${words.oldSecretStays}</p>
    <p><a href="${preferencesUrl}">${words.preferences}</a></p>`;
  return show(visit, words.webhook, content);
}

function showSaved({ services, reply }: Visit, fingerprint: string): FastifyReply {
  // Only the path counts, so the reader stays on the host that they came by.
  const { preferencesUrl } = subscriberUrls(services, { linkHostname: null }, fingerprint);
  return reply.redirect(`${new URL(preferencesUrl).pathname}?saved`, 303);
}

async function showPreferences(
  visit: ProjectVisit,
  subscriber: LinkedSubscriber,
  token: string,
  mistake?: Problem,
): Promise<FastifyReply> {
  const { services, project, request, reply, words } = visit;
  const { recipient, warnedAt } = subscriber;
  const isSaved = !mistake && 'saved' in (request.query as object);
  const trouble = recipient.suppression
    ? isEndpoint(subscriber)
      ? words.disabled
      : words.suppressed
    : warnedAt && words.failing;
  if (mistake) reply.code(400);

  const content = html`
    ${!subscriberKindOf(recipient).hidesAddress && html`<p class="muted">${recipient.address}</p>`}
    ${isSaved && html`<p class="good" role="status">${words.saved}</p>`}
    ${alert(mistake && inWords(visit, mistake))} ${trouble && html`<p class="warn">${trouble}</p>`}
    ${await preferencesForm(visit, subscriber, isEndpoint(subscriber) && urlFields(visit, subscriber, token))}
  `;
  const links = html`<p class="actions">
    <a href="${subscriberUrls(services, project, hexOf(recipient.fingerprint)).unsubscribeUrl}"
      >${words.unsubscribe}</a
    >
    <a href="${formUrls(services.settings, project).myData}">${words.forms.myData.link}</a>
  </p>`;
  return show(
    visit,
    words.preferences,
    content,
    html`${hasSigningSecret(subscriber) && newSecretForm(visit, subscriber)}${links}`,
  );
}

function urlFields(visit: Visit, { id, recipient }: LinkedSubscriber, token: string): Html {
  const { services, words } = visit;
  return html`<fieldset>
    ${hidden('webhook', services.vault.sign(movePurpose(token), String(id)))}
    ${urlField(visit, posted(visit).one('url') || (recipient.address ?? ''))}
    <p class="muted">${words.linksChange}</p>
    <button name="action" value="url">${words.changeUrl}</button>
  </fieldset>`;
}

function newSecretForm({ services, words }: Visit, subscriber: LinkedSubscriber): Html {
  return html`<form method="post" class="card">
    ${hidden('replaces', secretVersion(services.vault, subscriber))}
    <button name="action" value="secret" class="secondary">${words.newSecret}</button>
  </form>`;
}
