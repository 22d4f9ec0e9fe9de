import { useApiQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { Vocabulary } from '../../ui/vocabulary.ts';

const ChannelNames = graphql(`
  query ChannelNames {
    channels {
      kind
      label
    }
  }
`);

const ofSubscribers = [
  { kind: 'email', label: 'E-mail' },
  { kind: 'sms', label: 'SMS' },
  { kind: 'push', label: 'Web push' },
];

/** A choice among things that have a name and no colour. */
export function named(entries: [value: string, label: string][]): Vocabulary<string> {
  return Object.fromEntries(entries.map(([value, label]) => [value, { label, tone: 'quiet' }]));
}

/** Every channel that a delivery can travel on. Those of an e-mail list travel as e-mail. */
export function useChannels(): Vocabulary<string> {
  const ofDestinations = useApiQuery(ChannelNames, {}).data?.channels ?? [];
  const channels = [...ofSubscribers, ...ofDestinations].filter(({ kind }) => kind !== 'emailList');
  return named(channels.map(({ kind, label }) => [kind, label]));
}
