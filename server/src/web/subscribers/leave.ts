import type { FastifyReply } from 'fastify';
import { unsubscribe } from '../../audience/subscribers/leave.ts';
import type { LinkedSubscriber } from '../../audience/subscribers/links.ts';
import { subscriptionsOfToken } from '../../audience/subscribers/own-data.ts';
import { resetAddressThrottle } from '../../audience/subscribers/throttles.ts';
import { html } from '../../page/render/html.ts';
import { posted } from './fields.ts';
import { isSubmitted, type ProjectVisit, say, show, type Visit, visitOf } from './frame.ts';
import { askAgain } from './request-forms.ts';

/** Opening it only asks. A POST applies at once (RFC 8058), and can be repeated. */
export async function leavePage(
  opened: Visit,
  subscriber: LinkedSubscriber | undefined,
): Promise<FastifyReply> {
  const visit = subscriber ? visitOf(opened, subscriber.project, subscriber.language) : opened;
  const { words } = visit;
  if (subscriber && subscriber.state !== 'UNSUBSCRIBED') {
    if (!isSubmitted(visit)) {
      const content = html`<p>${words.willHearNoMore(subscriber.recipient.address ?? '')}</p>
        <form method="post">
          <button name="List-Unsubscribe" value="One-Click">${words.unsubscribe}</button>
        </form>`;
      return show(visit, words.unsubscribeFrom(subscriber.project.name), content);
    }
    await leave(visit, subscriber);
  }
  return say(visit, words.unsubscribed, words.erased);
}

async function leave({ services }: Visit, subscriber: LinkedSubscriber): Promise<void> {
  await unsubscribe(services, subscriber.id);
  await resetAddressThrottle(services, subscriber);
}

/** Behind the 7-day link that the unsubscribe form mails. A contact may have several subscriptions. */
export async function requestedLeavePage(opened: ProjectVisit, token: string): Promise<FastifyReply> {
  const { services, project } = opened;
  const subscriptions = await subscriptionsOfToken(services, project, 'unsubscribe', token);
  if (typeof subscriptions === 'string') return askAgain(opened, 'unsubscribe', subscriptions);
  const named = posted(opened).one('subscription');
  if (subscriptions.length <= 1 && !named) return leavePage(opened, subscriptions[0]);

  const visit = visitOf(opened, project, subscriptions[0]?.language);
  const { words } = visit;
  if (!named) {
    const forms = subscriptions.map(
      ({ id, recipient }) =>
        html`<form method="post">
          <p>
            <button name="subscription" value="${id}">
              ${words.unsubscribeOne(recipient.address ?? '')}
            </button>
          </p>
        </form>`,
    );
    return show(
      visit,
      words.unsubscribeFrom(project.name),
      html`<p>${words.severalSubscriptions}</p>
        ${forms}`,
    );
  }

  const chosen = subscriptions.find(({ id }) => String(id) === named);
  if (chosen) await leave(visit, chosen);
  if (subscriptions.every((one) => one === chosen)) return say(visit, words.unsubscribed, words.erased);
  // Not the list again, where the second half of a double click would end the next one.
  return show(visit, words.oneEnded, html`<p><a href="${token}">${words.othersRun}</a></p>`);
}
