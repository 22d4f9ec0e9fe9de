import type { Prisma, Recipient, Subscriber } from '../../generated/prisma/client.ts';

/** A subscriber's own state and their address's suppression, as one word. */
export type Standing = 'ACTIVE' | 'UNCONFIRMED' | 'SUPPRESSED' | 'UNSUBSCRIBED';

export function standingOf({ state }: Subscriber, { suppression }: Recipient): Standing {
  return state === 'ACTIVE' && suppression ? 'SUPPRESSED' : state;
}

export const withStanding: Record<Standing, Prisma.SubscriberWhereInput> = {
  ACTIVE: { state: 'ACTIVE', recipient: { suppression: null } },
  UNCONFIRMED: { state: 'UNCONFIRMED' },
  SUPPRESSED: { state: 'ACTIVE', recipient: { suppression: { not: null } } },
  UNSUBSCRIBED: { state: 'UNSUBSCRIBED' },
};

export function mentioning(words: string): Prisma.SubscriberWhereInput {
  // Prisma passes LIKE's wildcards through.
  const match = { contains: words.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' } as const;
  return { OR: [{ name: match }, { recipient: { address: match } }] };
}
