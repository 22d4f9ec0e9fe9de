import { chatKinds } from './chat/kinds.ts';
import { emailKind } from './email/kind.ts';
import type { SignUpForm, SubscriberKind } from './kind.ts';
import { pushKind } from './push/kind.ts';
import { smsKind } from './sms/kind.ts';
import { webhookKind } from './webhook/kind.ts';

/** The first that claims a row of a file gets it, and webhooks claim any URL. */
export const subscriberKinds: SubscriberKind[] = [emailKind, smsKind, pushKind, ...chatKinds, webhookKind];

export const endpointChannels = subscriberKinds.flatMap(({ channel, endpoint }) =>
  endpoint ? channel.kind : [],
);

/** The kinds whose address an admin can type. */
export const typedKinds = subscriberKinds.flatMap(({ channel, endpoint, typed }) =>
  typed ? { channel: channel.kind, endpoint, ...typed } : [],
);

export function kindsInForm(form: SignUpForm): SubscriberKind[] {
  return subscriberKinds.filter(({ signUp }) => signUp?.form === form);
}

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
