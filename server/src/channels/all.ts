import type { Channel } from './channel.ts';
import { subscriberDiscord } from './discord/discord.ts';
import { email } from './email/index.ts';
import { push } from './push/push.ts';
import { destinationChannels } from './registry.ts';
import { script } from './script/script.ts';
import { subscriberSlack } from './slack/incoming-webhook.ts';
import { sms } from './sms/sms.ts';
import { subscriberTeams } from './teams/teams.ts';
import { subscriberWebhook } from './webhook/webhook.ts';

/** One for each kind of subscriber. */
export const subscriberChannels: Channel[] = [
  email,
  sms,
  push,
  subscriberSlack,
  subscriberTeams,
  subscriberDiscord,
  subscriberWebhook,
];

const channels: Channel[] = [...subscriberChannels, script, ...destinationChannels];

export const channelsReachingPeople = channels
  .filter((channel) => channel.reachesPeople)
  .map(({ kind }) => kind);

export const dataChannels = channels.filter(({ carriesData }) => carriesData).map(({ kind }) => kind);

/** Their messages repeat the updates before the latest. */
export const quotingChannels = [...channelsOf(['mail']), ...dataChannels];

/** The kinds of the channels that carry these media. */
export function channelsOf(media: string[]): string[] {
  return channels.filter(({ medium }) => media.includes(medium)).map(({ kind }) => kind);
}

export function channelOf(kind: string): Channel {
  const channel = channels.find((candidate) => candidate.kind === kind);
  if (!channel) throw new Error(`There is no channel "${kind}".`);
  return channel;
}
