import { useApiQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { Vocabulary } from '../../ui/vocabulary.ts';
import { kinds } from '../subscribers/kinds.ts';

const ChannelNames = graphql(`
  query ChannelNames {
    channels {
      kind
      label
    }
  }
`);

/** A choice among things that have a name and no colour. */
export function named(entries: [value: string, label: string][]): Vocabulary<string> {
  return Object.fromEntries(entries.map(([value, label]) => [value, { label, tone: 'quiet' }]));
}

/** Every channel that a delivery can travel on. An e-mail list and a list of members have none of their own. */
export function useChannels(): Vocabulary<string> {
  const ofDestinations = useApiQuery(ChannelNames, {}).data?.channels ?? [];
  // Subscribers' webhooks and the team's are two channels with one label.
  const apart = (label: string): string =>
    ofDestinations.some((other) => other.label === label) ? `${label} (subscribers)` : label;
  const ofSubscribers = Object.values(kinds).map(({ channel, label }) => ({
    kind: channel,
    label: apart(label),
  }));
  const channels = [...ofSubscribers, ...ofDestinations].filter(
    ({ kind }) => !['emailList', 'members'].includes(kind),
  );
  return named(channels.map(({ kind, label }) => [kind, label]));
}
