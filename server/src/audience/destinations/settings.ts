import { type DestinationKind, destinationKind, destinationKinds } from '../../channels/registry.ts';
import { describeSettings } from '../../channels/settings.ts';
import { slackBot } from '../../channels/slack/bot.ts';
import type { Destination } from '../../generated/prisma/client.ts';
import type { HttpClient } from '../../platform/http/client.ts';
import { inputError, parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { slackConnection } from './slack.ts';

export type ChannelSettings = Record<string, unknown>;

/** An input that holds a channel's settings under the channel's name. */
export type WithSettings = Record<string, unknown>;

export function chosenChannel(
  input: WithSettings,
  offered: DestinationKind[] = destinationKinds,
): DestinationKind {
  const [channel, another] = offered.filter(({ kind }) => input[kind]);
  if (another) throw inputError('INVALID', [another.kind], "Give only one channel's settings.");
  if (channel) return channel;
  const kinds = offered.map(({ kind }) => kind);
  throw inputError('REQUIRED', kinds.slice(0, 1), `Give the settings of one channel: ${kinds.join(', ')}.`);
}

export function settingsOf({ vault }: Services, destination: Destination): ChannelSettings {
  return vault.unseal(destination.settings) as ChannelSettings;
}

/** A Slack destination without a token of its own uses the project's, and only at the address that it was given for. */
export async function sendingSettings(
  services: Services,
  destination: Destination,
): Promise<ChannelSettings> {
  const own = settingsOf(services, destination);
  if (destination.channel !== slackBot.kind || own.token) return own;
  return { ...own, ...(await slackConnection(services, destination.projectId)) };
}

/** What the API may show: neither secrets nor what Belfry made itself. */
export function readableSettings(services: Services, destination: Destination): ChannelSettings {
  const settings = settingsOf(services, destination);
  const fields = describeSettings(destinationKind(destination.channel).settings).filter(
    ({ secret }) => !secret,
  );
  return Object.fromEntries(fields.map(({ name }) => [name, settings[name] ?? null]));
}

/** Lays typed settings over the stored ones and checks the result. An omitted field is kept, and null clears one. */
export function checkedSettings(
  http: Pick<HttpClient, 'refusal'>,
  channel: DestinationKind,
  input: WithSettings,
  stored: ChannelSettings = {},
): ChannelSettings {
  const typed = Object.entries(input[channel.kind] ?? {}).filter(([, value]) => value !== undefined);
  const changes: ChannelSettings = Object.fromEntries(typed);
  const merged = Object.entries({ ...stored, ...changes }).filter(([, value]) => value !== null);
  const settings = parseInput(channel.settings, Object.fromEntries(merged), [
    channel.kind,
  ]) as ChannelSettings;

  const fields = describeSettings(channel.settings);
  const moved = fields.filter(({ name, target }) => target && settings[name] !== stored[name]);
  for (const { name } of moved) {
    const url = settings[name];
    const refusal = typeof url === 'string' && http.refusal(url);
    if (refusal) throw inputError('NOT_ALLOWED', [channel.kind, name], refusal);
  }

  // Otherwise pointing a destination at one's own server would read its write-only secrets.
  const kept = fields.find(
    ({ name, secret, target }) => secret && !target && stored[name] && !(name in changes),
  );
  if (kept && moved.length > 0) {
    throw inputError(
      'REQUIRED',
      [channel.kind, kept.name],
      'Enter this again, since the address has changed.',
    );
  }
  return settings;
}
