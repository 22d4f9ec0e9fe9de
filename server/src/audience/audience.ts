import type { EventView } from '../events/views.ts';
import type { DeliveryReason, Event } from '../generated/prisma/client.ts';
import type { ClaimedDelivery } from '../ledger/claim.ts';
import type { Choice } from '../ledger/grounds.ts';
import type { KnownLane } from '../ledger/lanes.ts';
import type { Personal } from '../messages/content.ts';
import type { RenderRequest } from '../messages/render.ts';
import type { Transaction } from '../platform/database.ts';
import type { Services } from '../platform/services.ts';

/** One kind of recipient: who of them is told of an event, and whether they still want it when it is sent. */
export interface Audience<Reason extends DeliveryReason = DeliveryReason> {
  view: 'teamView' | 'publicView';
  /** Chooses the footer that says why the message was sent. */
  why: RenderRequest['why'];
  /** Subscribers have none: they are too many to list, and are matched in SQL, page by page. */
  choose?(services: Services, tx: Transaction, event: Event): Promise<Choice<Reason>[]>;
  /** The last word on consent, just before sending. */
  admit(services: Services, sending: Sending): Reader | SkipReason | Promise<Reader | SkipReason>;
  /** Called when the provider says that the recipient no longer exists. The ledger suppresses them in any case. */
  gone?(services: Services, sending: Sending): Promise<void>;
}

/** A personal mail, such as a confirmation, is written from the team's view too, but may go to anybody. */
export function isTeam({ view, why }: Pick<Audience, 'view' | 'why'>): boolean {
  return view === 'teamView' && why !== 'personal';
}

export interface Sending {
  delivery: ClaimedDelivery;
  event: Event;
  lane: KnownLane;
}

/** How to address someone. Without a language or zone of their own, they get the project's. */
export interface Reader {
  personal: Personal;
  language?: string | null;
  timeZone?: string | null;
  /** Tells this reader something other than the event as it stands. Readers with the same `key` share one rendering. */
  ownVersion?: { key: string; of(event: EventVersion): EventVersion | Promise<EventVersion> };
  lens?: Lens;
  /** In place of their audience's. */
  why?: Audience['why'];
  /** Sealed secrets that the claim does not read, such as those of a member's browser. */
  credentials?: string | null;
}

/** Turns a public view into what one reader may see of it. Readers with the same `key` share one rendering. */
export interface Lens {
  key: string;
  /** A stranger may read the text, and so load its images from the page. */
  hasPublicText: boolean;
  /** The type of event that it is to them, if that is another. */
  type?: string;
  of(view: EventView): Promise<EventView>;
}

export interface EventVersion {
  type: string;
  view: EventView;
}

export const skipReasons = {
  CODE_EXPIRED: 'Its confirmation code was no longer valid.',
  SUPERSEDED: 'A newer message took its place.',
  SUPPRESSED: 'The recipient is suppressed.',
  UNSUBSCRIBED: 'The recipient unsubscribed before it was sent.',
  NOT_WANTED: 'The recipient changed their choices before it was sent.',
  NO_ACCESS: 'The member lost access to the project before it was sent.',
  DEVICE_REMOVED: 'The member removed the browser or phone before it was sent.',
  NOT_A_CONTACT: 'The address left the customer group, or the group could no longer see the maintenance.',
  NO_ANSWER_NEEDED: 'The maintenance started or was called off, or the request for approval was withdrawn.',
  NO_PAGE_ACCESS: 'The page was private, and the recipient had no access when it was to be sent.',
  OTHER_CUSTOMERS: 'The recipient was no longer in a customer group that may see it.',
  STILL_APPLIES: 'The recipient could see the notice again when it was to be sent.',
  ERASED: 'The address was erased before it was sent.',
  BUNDLED: 'A digest, a bundle or a later message carried it.',
  CANCELLED: 'The send was cancelled, or what it told of was retracted.',
  NOT_SENT_ORIGINAL: 'The message that it mends was on its way, but did not arrive.',
  SUMMARY_OUTDATED: "A person's summary, a correction or the incident's end overtook the model's summary.",
  CHANNEL_OFF: 'The channel is switched off, or has no provider.',
  DESTINATION_OFF: 'The destination was switched off or removed before it was sent.',
};

export type SkipReason = keyof typeof skipReasons;
