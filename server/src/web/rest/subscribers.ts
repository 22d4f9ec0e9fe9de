import { z } from 'zod';
import { emailKind } from '../../audience/subscribers/email/kind.ts';
import { endpointUrl } from '../../audience/subscribers/endpoints/endpoint.ts';
import { identityOf } from '../../audience/subscribers/enlist.ts';
import type { Address, SubscriberKind } from '../../audience/subscribers/kind.ts';
import { subscriberByFingerprint } from '../../audience/subscribers/links.ts';
import { smsKind } from '../../audience/subscribers/sms/kind.ts';
import { canonicalPhone } from '../../audience/subscribers/sms/phone.ts';
import { webhookKind } from '../../audience/subscribers/webhook/kind.ts';
import { ownIdsOf } from '../../events/aliases.ts';
import { requireRole } from '../../graphql/guards.ts';
import { intId } from '../../graphql/ids.ts';
import { perform } from '../../graphql/perform.ts';
import { fingerprintOf } from '../../ledger/recipients.ts';
import { emailAddress } from '../../platform/email-address.ts';
import { list, parseInput } from '../../platform/input.ts';
import { Refusal } from '../refusal.ts';
import { type Call, type Endpoints, found, ownId, parameters } from './call.ts';
import { flag, ids, optional, words } from './fields.ts';
import { named } from './layout.ts';
import {
  countSubscribers,
  histogram,
  type Listed,
  listSubscribers,
  listUnsubscribed,
  subscriberShapes,
} from './subscriber-reading.ts';

const newcomer = z.object({
  email: words,
  endpoint: words,
  phone_number: optional(z.coerce.string()),
  phone_country: words,
  component_ids: optional(ids),
  skip_confirmation_notification: flag,
});

const endpoints: Endpoints = {
  'GET /subscribers': listSubscribers,
  'GET /subscribers/unsubscribed': listUnsubscribed,
  'GET /subscribers/count': countSubscribers,
  'GET /subscribers/histogram_by_state': histogram,
  'GET /subscribers/:id': async (call) => shapeOf(call, await subscriberInPath(call)),
  'POST /subscribers': async (call) => shapeOf(call, await add(call)),
  'POST /subscribers/unsubscribe': (call) => actOnMany(call, 'UNSUBSCRIBE'),
  'POST /subscribers/reactivate': (call) => actOnMany(call, 'REACTIVATE'),

  async 'PUT /subscribers/:id'(call) {
    const { id } = await subscriberInPath(call);
    // The description has it at the top, and clients also send it as they do for a new subscriber.
    const under = 'subscriber' in call.given ? 'subscriber' : undefined;
    const { component_ids } = parameters(call, z.object({ component_ids: ids }), under);
    await perform(call, 'subscriberUpdate', { subscriber: id, ...(await followed(call, component_ids)) });
    return shapeOf(call, await subscriberInPath(call));
  },

  async 'DELETE /subscribers/:id'(call) {
    const subscriber = await subscriberInPath(call);
    await perform(call, 'subscriberUnsubscribe', { subscriber: subscriber.id });
    return shapeOf(call, subscriber);
  },
};

/** Subscribers are for admins alone. */
export const subscriberEndpoints: Endpoints = Object.fromEntries(
  Object.entries(endpoints).map(([name, answer]) => [
    name,
    (call: Call) => {
      requireRole(call, call.project.id, 'ADMIN');
      return answer(call);
    },
  ]),
);

async function subscriberInPath(call: Call): Promise<Listed> {
  const id = intId(await ownId(call, ['SUBSCRIBER'], call.path.id));
  const subscriber = await call.services.db.subscriber.findFirst({
    where: { id: found(id, 'subscriber'), projectId: call.project.id, state: { not: 'UNSUBSCRIBED' } },
    include: { recipient: true },
  });
  return found(subscriber, 'subscriber');
}

async function shapeOf(call: Call, subscriber: Listed): Promise<object> {
  return (await subscriberShapes(call, [subscriber]))[0]!;
}

async function followed(
  call: Call,
  given: string[] = [],
): Promise<Record<'components' | 'groups', string[]>> {
  const { components, groups } = await named(call, given);
  return { components: components.map(({ key }) => key), groups: groups.map(({ key }) => key) };
}

async function add(call: Call): Promise<Listed> {
  const given = parameters(call, newcomer, 'subscriber');
  const project = call.project.slug;
  const follows = await followed(call, given.component_ids);
  const email = given.email && parseInput(emailAddress, given.email, ['email']);

  if (given.endpoint) {
    const address = parseInput(endpointUrl(call.services), given.endpoint, ['endpoint']);
    const subscriber = { webhook: address, contact: email, webhookFormat: 'STATUSPAGE', ...follows };
    await perform(call, 'subscribersAdd', { project, subscribers: [subscriber] });
    return subscribed(await listed(call, webhookKind, { address, contact: email }));
  }
  if (given.phone_number) {
    const phone = canonicalPhone(given.phone_number, given.phone_country) ?? given.phone_number;
    await perform(call, 'subscribersAdd', { project, subscribers: [{ phone, ...follows }] });
    return subscribed(await listed(call, smsKind, { address: phone }));
  }
  if (!email) throw new Refusal(400, 'subscriber: Give an email, a phone_number or an endpoint.');
  if (given.skip_confirmation_notification) {
    await perform(call, 'subscribersAdd', { project, subscribers: [{ email, ...follows }] });
    return subscribed(await listed(call, emailKind, { address: email }));
  }
  await perform(call, 'subscriberInvite', { project, email, ...follows });
  return listed(call, emailKind, { address: email });
}

async function listed({ services, project }: Call, kind: SubscriberKind, address: Address): Promise<Listed> {
  const { channel, identity } = identityOf({ ...address, channel: kind.channel.kind });
  const fingerprint = fingerprintOf(services.vault, project.id, channel, identity);
  return found(await subscriberByFingerprint(services.db, fingerprint), 'subscriber');
}

function subscribed(subscriber: Listed): Listed {
  if (subscriber.state !== 'UNSUBSCRIBED') return subscriber;
  throw new Refusal(422, 'They have unsubscribed, and only they can subscribe again.');
}

async function actOnMany(call: Call, action: string): Promise<undefined> {
  if (call.given.subscribers === 'all')
    throw new Refusal(422, 'subscribers: Belfry does not take "all". List their ids.');
  const given = parameters(call, z.object({ subscribers: list(z.coerce.string(), 1000) })).subscribers;
  const subscribers = given.map(await ownIdsOf(call.services.db, call.project.id, ['SUBSCRIBER'], given));
  await perform(call, 'subscribersAct', { project: call.project.slug, action, subscribers });
  return undefined;
}
