import { emailKind } from './email/kind.ts';
import type { SubscriberKind } from './kind.ts';
import { pushKind } from './push/kind.ts';
import { smsKind } from './sms/kind.ts';
import { webhookKind } from './webhook/kind.ts';

export const subscriberKinds: SubscriberKind[] = [emailKind, smsKind, pushKind, webhookKind];

/** The kinds whose address an admin can type. */
export const typedKinds = subscriberKinds.flatMap(({ channel, typed }) =>
  typed ? { channel: channel.kind, ...typed } : [],
);

/** Undefined for a destination's channel. */
export function findSubscriberKind(channel: string): SubscriberKind | undefined {
  return subscriberKinds.find((kind) => kind.channel.kind === channel);
}

export function subscriberKindOf({ channel }: { channel: string }): SubscriberKind {
  const kind = findSubscriberKind(channel);
  if (!kind) throw new Error(`No subscriber is told by "${channel}".`);
  return kind;
}

export function subscriberKindNamed(name: string): SubscriberKind | undefined {
  return subscriberKinds.find((kind) => kind.name === name);
}
