import type { FastifyReply } from 'fastify';
import { subscriptionsBehind } from '../../audience/subscribers/contact.ts';
import { justMovedTo, moveEndpoint } from '../../audience/subscribers/endpoints/move.ts';
import { subscriberKindOf } from '../../audience/subscribers/kinds.ts';
import { unsubscribe } from '../../audience/subscribers/leave.ts';
import {
  type LinkedSubscriber,
  subscriberOfToken,
  subscriberUrls,
  urlsOf,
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
import { passOfSubscriber } from '../../page/access/pass.ts';
import type { Problem } from '../../platform/input.ts';
import { html, type Html } from '../../page/render/html.ts';
import { admit } from '../admission.ts';
import { secretToCopy } from './confirm.ts';
import { alert, hidden, inWords, mistakeIn, posted, urlField } from './fields.ts';
import { isSubmitted, type ProjectVisit, say, sayInvalidLink, show, type Visit, visitOf } from './frame.ts';
import { overview, type Reach, shownAddress } from './overview.ts';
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
  const pass = await passOfSubscriber(services, subscriber);
  admit(visit.request, { project: visit.project, pass, isByLink: true });
  if (!pass) return showNoAccess(visit, subscriber);
  const reach = { token, own: subscriber, all: await subscriptionsBehind(services, subscriber) };
  const { of } = visit.request.query as { of?: unknown };
  if (of !== undefined && of !== String(subscriber.id))
    return otherPage(
      visit,
      reach,
      reach.all.find(({ id }) => String(id) === of),
    );
  if (!isSubmitted(visit)) return showPreferences(visit, reach, subscriber);

  await resetAddressThrottle(services, subscriber);
  if (hasSigningSecret(subscriber) && posted(visit).one('action') === 'secret')
    return showNewSecret(visit, subscriber);
  const saving = save(visit, subscriber);
  const mistake = await mistakeIn(saving);
  return mistake ? showPreferences(visit, reach, subscriber, mistake) : showSaved(visit, await saving);
}

function showNoAccess(visit: ProjectVisit, subscriber: LinkedSubscriber): Promise<FastifyReply> {
  const { services, words } = visit;
  const { unsubscribeUrl } = urlsOf(services, subscriber);
  const content = html`<p>${words.viewers.noMessages}</p>
    <p><a href="${unsubscribeUrl}">${words.unsubscribe}</a></p>`;
  return show(visit, words.preferences, content);
}

/** Another of the contact's subscriptions. Its URL and secret are out of reach, since mail gets forwarded with its links. */
async function otherPage(visit: ProjectVisit, reach: Reach, other?: LinkedSubscriber): Promise<FastifyReply> {
  const { services, words, reply } = visit;
  if (other && !isSubmitted(visit)) return showPreferences(visit, reach, other);
  if (other && posted(visit).one('action') !== 'unsubscribe') {
    const mistake = await mistakeIn(saveFilters(visit, other));
    if (mistake) return showPreferences(visit, reach, other, mistake);
    return reply.redirect(`${reach.token}?of=${other.id}&saved`, 303);
  }
  if (other) await unsubscribe(services, other.id);
  return show(visit, words.oneEnded, html`<p><a href="${reach.token}">${words.othersRun}</a></p>`);
}

function isEndpoint({ recipient }: LinkedSubscriber): boolean {
  return subscriberKindOf(recipient).endpoint !== undefined;
}

/** Either button saves all that was edited. Gives the fingerprint, which changes with a webhook's URL. */
async function save(visit: Visit, subscriber: LinkedSubscriber): Promise<string> {
  const { services } = visit;
  const { address, fingerprint } = subscriber.recipient;
  const { one } = posted(visit);
  const isNewUrl = (one('url') || address) !== address;
  // A secret URL's field is empty, and Enter in any field presses the first button, which is the URL's.
  const savesUrl =
    isEndpoint(subscriber) && (isNewUrl || (one('action') === 'url' && (one('url') !== '' || !one('scope'))));
  if (one('scope') || !savesUrl) await saveFilters(visit, subscriber);
  return savesUrl ? moveEndpoint(services, subscriber, { url: one('url') }) : hexOf(fingerprint);
}

async function saveFilters(visit: Visit, subscriber: LinkedSubscriber): Promise<void> {
  const edited = editedValues(visit, await storedValues(visit, subscriber));
  await savePreferences(visit.services, subscriber, preferencesIn(edited, subscriber));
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
  const { preferencesUrl } = urlsOf(services, subscriber);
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
  reach: Reach,
  subscriber: LinkedSubscriber,
  mistake?: Problem,
): Promise<FastifyReply> {
  const { services, project, request, reply, words } = visit;
  const { recipient } = subscriber;
  const { endpoint, hidesAddress } = subscriberKindOf(recipient);
  const isOwn = subscriber.id === reach.own.id;
  const isSaved = !mistake && 'saved' in (request.query as object);
  const trouble = troubleWith(visit, subscriber);
  if (mistake) reply.code(400);

  const heading = await overview(visit, reach, subscriber);
  const aboutUrl = isOwn
    ? urlFields(visit, subscriber, reach.token)
    : html`<p class="muted">${words.changeUrlElsewhere}</p>`;
  const content = html`
    ${heading ?? (!hidesAddress && html`<p class="muted">${recipient.address}</p>`)}
    ${isSaved && html`<p class="good" role="status">${words.saved}</p>`}
    ${alert(mistake && inWords(visit, mistake, endpoint?.isSecret))}
    ${trouble && html`<p class="warn">${trouble}</p>`}
    ${await preferencesForm(visit, subscriber, endpoint !== undefined && aboutUrl)}
  `;
  const { unsubscribeUrl } = urlsOf(services, subscriber);
  const below = html`${isOwn && hasSigningSecret(subscriber) && newSecretForm(visit, subscriber)}
    <div class="actions">
      ${
        isOwn
          ? html`<a href="${unsubscribeUrl}">${words.unsubscribe}</a>`
          : html`<form method="post">
              <button name="action" value="unsubscribe" class="secondary">
                ${words.unsubscribeOne(shownAddress(reach, subscriber))}
              </button>
            </form>`
      }
      <a href="${formUrls(services.settings, project).myData}">${words.forms.myData.link}</a>
    </div>`;
  return show(visit, words.preferences, content, below);
}

function troubleWith({ words }: Visit, subscriber: LinkedSubscriber): string | null {
  if (subscriber.recipient.suppression) return isEndpoint(subscriber) ? words.disabled : words.suppressed;
  return subscriber.warnedAt && words.failing;
}

function urlFields(visit: Visit, { id, recipient }: LinkedSubscriber, token: string): Html {
  const { services, words } = visit;
  const typed = posted(visit).one('url');
  const isSecret = subscriberKindOf(recipient).endpoint?.isSecret;
  return html`<fieldset>
    ${hidden('webhook', services.vault.sign(movePurpose(token), String(id)))}
    ${isSecret ? urlField(words.newUrl, typed, false) : urlField(words.url, typed || (recipient.address ?? ''))}
    <p class="muted">${isSecret && words.urlIsSecret} ${words.linksChange}</p>
    <button name="action" value="url">${words.changeUrl}</button>
  </fieldset>`;
}

function newSecretForm({ services, words }: Visit, subscriber: LinkedSubscriber): Html {
  return html`<form method="post" class="card">
    ${hidden('replaces', secretVersion(services.vault, subscriber))}
    <button name="action" value="secret" class="secondary">${words.newSecret}</button>
  </form>`;
}
