import type { FastifyReply } from 'fastify';
import { unsubscribe } from '../../audience/subscribers/leave.ts';
import type { LinkedSubscriber } from '../../audience/subscribers/links.ts';
import { subscriptionsOfToken } from '../../audience/subscribers/own-data.ts';
import { html } from '../page.ts';
import { isSubmitted, type ProjectVisit, say, show, type Visit, visitOf } from './frame.ts';
import { askAgain } from './request-forms.ts';

/** Opening it only asks. A POST applies at once (RFC 8058), and can be repeated. */
export async function leavePage(
  opened: Visit,
  subscriber: LinkedSubscriber | undefined,
): Promise<FastifyReply> {
  const visit = subscriber ? visitOf(opened, subscriber.project, subscriber.language) : opened;
  const { services, words } = visit;
  if (subscriber && subscriber.state !== 'UNSUBSCRIBED') {
    if (!isSubmitted(visit)) {
      const content = html`<p>${words.willHearNoMore(subscriber.recipient.address ?? '')}</p>
        <form method="post">
          <button name="List-Unsubscribe" value="One-Click">${words.unsubscribe}</button>
        </form>`;
      return show(visit, words.unsubscribeFrom(subscriber.project.name), content);
    }
    await unsubscribe(services, subscriber.id);
  }
  return say(visit, words.unsubscribed, words.erased);
}

/** Behind the 7-day link that the unsubscribe form mails. */
export async function requestedLeavePage(visit: ProjectVisit, token: string): Promise<FastifyReply> {
  const subscriptions = await subscriptionsOfToken(visit.services, visit.project, 'unsubscribe', token);
  return typeof subscriptions === 'string'
    ? askAgain(visit, 'unsubscribe', subscriptions)
    : leavePage(visit, subscriptions[0]);
}
