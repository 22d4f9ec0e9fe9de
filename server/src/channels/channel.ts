import type { ZodType } from 'zod';
import type { EventFacts } from '../events/statuspage-facts.ts';
import type { EventView } from '../events/views.ts';
import type { Content, Medium, Personal } from '../messages/content.ts';
import type { Clock } from '../platform/clock.ts';
import type { HttpClient } from '../platform/http/client.ts';

/** A way for messages to travel. It knows nothing of the database, and never loops or sleeps. */
export interface Channel<Settings = unknown> {
  /** Stored with recipients, and the name of the channel's field in `DestinationCreateInput`. */
  kind: string;
  label: string;
  description: string;
  medium: Medium;
  /** A person needs only a thread's newest message; everything else gets every event. */
  reachesPeople: boolean;
  /** People read it, so a flood reaches it in bundles. A `threaded` one keeps each incident's first message up to date. */
  chatRoom?: 'flat' | 'threaded';
  /** An object schema. Each field's `meta` is a `SettingMeta`, from which the API's input and the console's form are made. */
  settings: ZodType<Settings>;
  /** For a channel that takes only some event types. */
  accepts?(eventType: string): boolean;
  /** A pager: it opens an alert for an incident, which wakes someone and stays open until it is resolved. */
  keepsAlerts?: boolean;
  /** It hands over the event's data, and not just its words. */
  carriesData?: boolean;
  open(settings: Settings, tools: ChannelTools): Transport;
}

export interface ChannelTools {
  http: HttpClient;
  clock: Clock;
  smtpConnections: number;
  /** Mail servers are greeted with its host. */
  publicUrl?: string;
  /** The operator gave these settings, so their mail server may be on a private network. */
  fromOperator?: boolean;
}

/** A channel opened with one account's settings. It is kept for as long as they stay the same. */
export interface Transport {
  /** How many sends may be under way at once. */
  concurrency: number;
  /** If set, a slow send stops counting against `concurrency`, until this many are open in all. */
  maxOpen?: number;
  /** A message with an attachment takes this many places of `concurrency`. */
  attachmentWeight?: number;
  /** Kept across all workers. Transports that name the same account share the limit, set or learnt. */
  rateLimit?: { account: string; perSecond?: number };
  /** Another provider, for when this one's account is at fault. */
  fallback?: Transport;
  /** Never throws: whatever goes wrong is an Outcome. */
  send(message: Message): Promise<Outcome>;
  /** Asks whether the provider would take a message to this address, without sending one. */
  wouldAccept?(address: string): Promise<Outcome>;
  /** Keeps no more connections open than this, idle ones included. */
  limitConnections?(count: number): void;
  close?(): void;
}

export interface Message {
  /** Unique, and the same on every try. Letters, digits, `-` and `_` only. */
  id: string;
  event: { type: string; timestamp: string; data: EventView; statuspage?: EventFacts | null };
  /** The same object for all who read the same words, so a channel may cache by it in a WeakMap. */
  content: Content;
  /** An e-mail address, a phone number or an endpoint. Null where the settings say where to send. */
  address: string | null;
  /** A subscriber's own secrets: a browser's push keys, or a webhook's signing secret. */
  credentials?: unknown;
  personal: Personal;
  /** The ids and provider references of the thread's messages already sent to this recipient, oldest first. */
  earlier: { id: string; reference: string | null }[];
  threadId: string;
  /** Overrides the channel's own timeout. */
  timeoutMs?: number;
}

/** `detail` is the provider's answer in a line. It is stored and shown, so it holds no secret and no URL. */
export type Outcome = {
  detail: string;
  /** It failed, but the message left and may have been taken. Every later try then says the same. */
  unconfirmed?: true;
} & (
  | { kind: 'sent'; reference?: string }
  | ({
      kind: 'retry';
      waitMs?: number;
      /** The provider could not be reached at all, which says nothing about this recipient. */
      providerDown?: boolean;
      /** Whose trouble the reply says that it is. `rate` and `connections` ask us to slow down. */
      about?: 'recipient' | 'rate' | 'connections';
    } & Unclear)
  /** This message can never work. After `goneAfter` such messages in a row, the recipient counts as gone. */
  | ({ kind: 'refused'; goneAfter?: number } & Unclear)
  /** This recipient no longer exists. */
  | ({ kind: 'gone' } & Unclear)
  /** Our credentials, settings or quota are at fault. */
  | { kind: 'setup' }
);

interface Unclear {
  /**
   * Set when the same reply could come from a broken account, so that the lane must find out whose trouble it is.
   * It names what the provider was answering: the recipient's address, or the whole message.
   */
  unclear?: 'address' | 'message';
}

export type Failure = Exclude<Outcome, { kind: 'sent' }>;

/** Whether the reply itself says that any other message would have failed too. */
export function isAccountFailure(outcome: Outcome): boolean {
  return outcome.kind === 'setup' || (outcome.kind === 'retry' && outcome.providerDown === true);
}
