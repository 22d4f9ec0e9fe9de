import type { Severity, SubscriberChannel, Topic } from '../../generated/graphql.ts';
import type { Vocabulary } from '../../ui/vocabulary.ts';
import { usualTopics } from './vocabulary.ts';

interface Kind {
  label: string;
  /** What deliveries and statistics call its channel. */
  channel: string;
  /** Stands in for an address that is a token. */
  shownAs?(address: string): string;
  typed?: Typed;
}

/** How an admin adds subscribers of a kind. */
interface Typed {
  /** Its field in `SubscriberInput`. */
  field: string;
  label: string;
  /** Finds each address in what was typed. */
  entry: RegExp;
  filters: { minSeverity: Severity; topics: Topic[] };
  /** Someone looks after each address, and is told when it keeps failing. */
  hasContact?: boolean;
}

function urlsIn(field: string): Typed {
  const filters: Typed['filters'] = { minSeverity: 'INFO', topics: usualTopics };
  return { field, label: 'Webhook URLs', entry: /\S+/g, filters, hasContact: true };
}

/** All that the console knows of each kind of subscriber. It does not compile while one of the API's is missing. */
export const kinds: Record<SubscriberChannel, Kind> = {
  EMAIL: {
    label: 'E-mail',
    channel: 'email',
    typed: {
      field: 'email',
      label: 'E-mail addresses',
      entry: /[^\s,;]+/g,
      filters: { minSeverity: 'INFO', topics: usualTopics },
    },
  },
  SMS: {
    label: 'SMS',
    channel: 'sms',
    typed: {
      field: 'phone',
      label: 'Phone numbers',
      entry: /[^\s,;][^\n,;]*/g,
      filters: { minSeverity: 'MAJOR', topics: ['OPENED', 'RESOLVED'] },
    },
  },
  PUSH: { label: 'Web push', channel: 'push', shownAs: (address) => `A browser at ${new URL(address).host}` },
  SLACK: { label: 'Slack', channel: 'subscriberSlack', typed: urlsIn('slack') },
  TEAMS: { label: 'Microsoft Teams', channel: 'subscriberTeams', typed: urlsIn('teams') },
  DISCORD: { label: 'Discord', channel: 'subscriberDiscord', typed: urlsIn('discord') },
  WEBHOOK: { label: 'Webhook', channel: 'subscriberWebhook', typed: urlsIn('webhook') },
};

export const channels = Object.fromEntries(
  Object.entries(kinds).map(([value, { label }]) => [value, { label, tone: 'quiet' }]),
) as Vocabulary<SubscriberChannel>;

/** What to call a subscriber. */
export function nameOf({ channel, address }: { channel: SubscriberChannel; address: string | null }): string {
  return address === null ? 'Erased' : (kinds[channel].shownAs?.(address) ?? address);
}
