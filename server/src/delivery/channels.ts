import type { Channel } from '../channels/channel.ts';
import { email } from '../channels/email/index.ts';
import { destinationChannels } from '../channels/registry.ts';

const channels: Channel[] = [email, ...destinationChannels];

export const channelsReachingPeople = channels
  .filter((channel) => channel.reachesPeople)
  .map(({ kind }) => kind);

export function channelOf(kind: string): Channel {
  const channel = channels.find((candidate) => candidate.kind === kind);
  if (!channel) throw new Error(`There is no channel "${kind}".`);
  return channel;
}
