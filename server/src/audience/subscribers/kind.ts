import type { ZodType } from 'zod';
import type { Channel } from '../../channels/channel.ts';
import type { WebhookCredentials } from '../../channels/webhook/webhook.ts';
import type { Project, SignUpSettings, Subscriber } from '../../generated/prisma/client.ts';
import type { LaneKind, LaneName } from '../../ledger/lanes.ts';
import type { Services } from '../../platform/services.ts';
import type { Vault } from '../../platform/vault.ts';
import type { FileRow } from './file-row.ts';

/** All that sets one kind of subscriber apart. Each kind has a folder beside this file, and a line in `kinds.ts`. */
export interface SubscriberKind {
  /** Lower-case letters: its word in a file's `channel` column. In capitals, its `SubscriberChannel` in the API. */
  name: string;
  /** Describes that value in the API. */
  description: string;
  /** No destination and no other kind may use it, since its `kind` is all that a stored subscriber has to go by. */
  channel: Channel;

  /** What its lanes send to, which decides what one failure says about the rest. */
  lanes: Exclude<LaneKind, 'destination'>;
  account(services: Services, lane: LaneName): Promise<Account>;
  /** The console warns admins while its lane is paused, under the code `<NAME>_PAUSED`. */
  warnsOfPause?: boolean;
  /** What becomes of a subscriber whose address no longer exists. One who is suppressed can be reactivated. */
  whenGone: 'suppress' | 'suppressAndTellContact' | 'remove';

  /** The filters of someone who is added without any, if they are not the usual ones. */
  defaults?: Pick<Subscriber, 'minSeverity' | 'topics'>;
  /** The address is a token, which the subscriber's own pages do not show. */
  hidesAddress?: boolean;
  /** Enough of an address for its owner to know it, where a stranger should not learn all of it. */
  abridged?(address: string): string;
  /** The e-mail address whose owner alone gets a subscriber's link. The link then leads to all of their subscriptions. */
  linkHolder?(
    subscriber: Subscriber & { recipient: { address: string | null } },
    vault: Vault,
  ): string | null;
  /** For a kind that visitors can ask for in a public form. */
  signUp?: SignUpOffer;
  /** For a kind that is reached at a URL, which a contact looks after. */
  endpoint?: Endpoint;
  /** For a kind whose address an admin can type, to add a subscriber or to ask why they were not told. */
  typed?: TypedAddress;
  file: FileFormat;
}

export interface Address {
  /** In its canonical spelling. */
  address: string;
  /** The e-mail address of whoever looks after it. */
  contact?: string | null;
}

export type SignUpForm = 'subscribe' | 'sms' | 'chat' | 'webhook';

export interface SignUpOffer {
  /** Several kinds can share one. */
  form: SignUpForm;
  isOpen(project: Project, circumstances: SignUpSettings & { hasMail: boolean; hasSms: boolean }): boolean;
}

export interface Endpoint {
  /** The URL is kept in the credentials alone, and is never shown or exported. */
  isSecret: boolean;
  /** What is stored and shown as its address. */
  addressOf(url: string): string;
  /** A new subscriber's own secrets, sealed. */
  credentials(vault: Vault, url: string, format?: WebhookCredentials['format']): string;
}

/** What a lane sends with. */
export interface Account {
  /** The channel's settings. Null while it is switched off. */
  settings: unknown;
  /** Its messages go to the Mailbox. */
  captured?: boolean;
}

export interface TypedAddress {
  /** Its field in the API's `SubscriberInput`. */
  field: string;
  description: string;
  /** Completes "Give …", as in "a phone number". */
  noun: string;
  /** Follows the noun where that alone would not say how to write it. */
  hint?: string;
  /** Checks the address, and gives its canonical spelling. */
  schema(services: Services): ZodType<string>;
}

/** How the kind is read from an imported file, and written to an exported one. */
export interface FileFormat {
  /** Reads a row's address, or refuses the row. A kind that cannot be imported says why instead. */
  address: { refusal: string } | ((row: FileRow, services: Services) => Address & { name?: string });
  /** Whether a row that names no channel is of this kind. Rows that no kind claims are e-mail. */
  claims?(row: FileRow): boolean;
  /** The addresses anywhere in a refused row, whose cells may not be in their columns. Erasure finds the row by them. */
  mentions?(cells: string[], row: FileRow): Address[];
  /** A new subscriber's own secrets, sealed. */
  credentials?(row: FileRow, services: Services): string;
  /** The export's `webhook_format` for these credentials. */
  payloadFormat?(credentials: string, vault: Vault): string;
}
