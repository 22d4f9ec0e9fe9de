import type { Channel } from './channel.ts';
import { customHttp } from './custom-http/custom-http.ts';
import { discord } from './discord/discord.ts';
import { pagerDuty } from './pagerduty/pagerduty.ts';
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
