import type { OpenLane } from '../delivery/lanes/open.ts';
import type { ClaimedDelivery } from '../delivery/ledger/claim.ts';
import type { Event } from '../generated/prisma/client.ts';
import type { Personal } from '../messages/content.ts';
import type { RenderRequest } from '../messages/render.ts';
import type { Transaction } from '../platform/database.ts';
import type { Services } from '../platform/services.ts';

/** One kind of recipient: who of them is told of an event, and whether they still want it when it is sent. */
export interface Audience {
  view: 'teamView' | 'publicView';
  /** Chooses the footer that says why the message was sent. */
  why: RenderRequest['why'];
  /** Subscribers have none: they are too many to list, and are matched in SQL, page by page. */
  choose?(services: Services, tx: Transaction, event: Event): Promise<Choice[]>;
  /** The last word on consent, just before sending. */
  admit(services: Services, sending: Sending): Reader | SkipReason | Promise<Reader | SkipReason>;
}

export interface Choice {
  recipientId: number;
  grounds: Grounds;
}

/** Why the planner chose a recipient, stored with the delivery. */
export interface Grounds {
  /** The routes that matched, as they were then named. */
  routes?: { id: string; name: string }[];
  /** Nothing matches now, but the recipient heard of the thread before. */
  owed?: boolean;
}

export interface Sending {
  delivery: ClaimedDelivery;
  event: Event;
  lane: OpenLane;
}

/** How to address someone. Without a language or zone of their own, they get the project's. */
export interface Reader {
  personal: Personal;
  language?: string | null;
  timeZone?: string | null;
}

export const skipReasons = {
  SUPERSEDED: 'A newer message took its place.',
  SUPPRESSED: 'The recipient is suppressed.',
  UNSUBSCRIBED: 'The recipient unsubscribed before it was sent.',
  CHANNEL_OFF: 'The channel is switched off, or has no provider.',
  DESTINATION_OFF: 'The destination was switched off or removed before it was sent.',
};

export type SkipReason = keyof typeof skipReasons;
