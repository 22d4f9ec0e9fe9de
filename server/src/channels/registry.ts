import type { Channel } from './channel.ts';
import { customHttp } from './custom-http/custom-http.ts';
import { discord } from './discord/discord.ts';
import { emailList } from './email-list/email-list.ts';
import { pagedMembers } from './members/members.ts';
import { pagerDuty } from './pagerduty/pagerduty.ts';
import { script } from './script/script.ts';
import { slackBot } from './slack/bot.ts';
import { slack } from './slack/incoming-webhook.ts';
import { teams } from './teams/teams.ts';
import { webhook } from './webhook/webhook.ts';

/** The channels that a team can add as a destination, in the console's order. */
export const destinationChannels: Channel[] = [
  webhook,
  slack,
  slackBot,
  teams,
  discord,
  pagerDuty,
  customHttp,
];

/** What a destination's settings, form and routing need to know of its channel. */
export type DestinationKind = Omit<Channel, 'open' | 'reachesPeople'>;

/** What the API can add. */
export const destinationKinds: DestinationKind[] = [...destinationChannels, emailList, pagedMembers];

/** Whether it stands for several people, whose messages travel in the project's shared lanes. */
export function isListOfPeople({ channel }: { channel: string }): boolean {
  return channel === emailList.kind || channel === pagedMembers.kind;
}

/** What the configuration file can add. Only it may name a program. */
export const declarableKinds: DestinationKind[] = [...destinationKinds, script];

export function destinationKind(kind: string): DestinationKind {
  const found = declarableKinds.find((candidate) => candidate.kind === kind);
  if (!found) throw new Error(`There is no kind of destination "${kind}".`);
  return found;
}
