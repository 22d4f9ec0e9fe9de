// A contact is an e-mail address with all that belongs to it: its own subscription, webhooks, chat rooms and numbers.

import type { Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { subscriberKindOf } from './kinds.ts';
import { type LinkedSubscriber, subscriberOfToken } from './links.ts';
import { subscriptionsOf } from './own-data.ts';

/** The contact for whom the holder of this subscription's link may act. Null if others get to see that link too. */
export function contactBehind({ vault }: Services, subscriber: LinkedSubscriber): string | null {
  return subscriberKindOf(subscriber.recipient).linkHolder?.(subscriber, vault) ?? null;
}

export async function contactOfToken(
  services: Services,
  project: Project,
  token: string,
): Promise<string | undefined> {
  const subscriber = await subscriberOfToken(services, token);
  if (typeof subscriber === 'string' || subscriber.projectId !== project.id) return undefined;
  return (subscriber.state === 'ACTIVE' && contactBehind(services, subscriber)) || undefined;
}

/** All that this subscription's link leads to, itself included. */
export async function subscriptionsBehind(
  services: Services,
  subscriber: LinkedSubscriber,
): Promise<LinkedSubscriber[]> {
  const contact = contactBehind(services, subscriber);
  return contact ? subscriptionsOf(services, subscriber.project, contact) : [subscriber];
}
