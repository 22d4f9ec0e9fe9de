import { resolve } from 'node:path';
import { z } from 'zod';
import { destinationOptions } from '../audience/destinations/options.ts';
import { type ChannelSettings, checkedSettings } from '../audience/destinations/settings.ts';
import { unknownAmong } from '../audience/routing-fields.ts';
import { declarableKinds, type DestinationKind } from '../channels/registry.ts';
import { script } from '../channels/script/script.ts';
import { describeSettings } from '../channels/settings.ts';
import { webhook } from '../channels/webhook/webhook.ts';
import type { HttpClient } from '../platform/http/client.ts';
import { name } from '../platform/input.ts';
import type { Place, Table } from './place.ts';

/** What the file is read with. */
export interface Surroundings {
  env: Record<string, string | undefined>;
  /** The file's own folder. */
  folder: string;
  http: Pick<HttpClient, 'refusal'>;
}

export interface DeclaredDestination {
  path: string;
  key: string;
  details: z.infer<typeof details>;
  channel: DestinationKind;
  settings: ChannelSettings;
}

const details = destinationOptions.extend({ name });

/** Belfry could never show a secret that it made for a destination of the file. */
const signed = z.object({
  signingSecret: z.string().refine((secret) => {
    // Receivers' libraries refuse base64 that is not exact.
    const key = Buffer.from(secret.slice('whsec_'.length), 'base64');
    return key.length >= 24 && secret === `whsec_${key.toString('base64')}`;
  }, 'Use "whsec_" followed by the output of "openssl rand -base64 32".'),
});

export function readDestination(
  place: Place,
  key: string,
  value: unknown,
  eventTypes: string[],
  surroundings: Surroundings,
): DeclaredDestination | undefined {
  const kinds = declarableKinds.map(({ kind }) => kind);
  const table = place.table(value, [...kinds, ...Object.keys(details.shape)], 'channel or key');
  const given = place.parse(details, { name: key, ...table });
  place.report(unknownAmong('eventTypes', 'routable event type', given?.eventTypes, eventTypes));

  const [channel, another] = declarableKinds.filter(({ kind }) => kind in table);
  if (!channel || another) {
    place.complain(`Give the settings of exactly one channel: ${kinds.join(', ')}.`);
    return undefined;
  }
  const settings = readSettings(place, channel, table[channel.kind], surroundings);
  return given && settings && { path: place.path, key, details: given, channel, settings };
}

function readSettings(
  destination: Place,
  channel: DestinationKind,
  value: unknown,
  { env, folder, http }: Surroundings,
): ChannelSettings | undefined {
  const place = destination.at(channel.kind);
  const isSigned = channel.kind === webhook.kind;
  const known = [
    ...describeSettings(channel.settings).map((field) => field.name),
    ...(isSigned ? ['signingSecret'] : []),
  ];
  const mistakesBefore = place.mistakes.length;
  const typed = withVariables(place, place.table(value, known), env) as Table;
  // A misspelt key or a missing variable would be reported a second time, as a bad value.
  if (place.mistakes.length > mistakesBefore) return undefined;

  const settings = destination.attempt(() => checkedSettings(http, channel, { [channel.kind]: typed }));
  if (isSigned) {
    const current = place.parse(signed, typed)?.signingSecret;
    return settings && { ...settings, signing: { current, retiring: [] } };
  }
  const program = channel.kind === script.kind && (settings?.program as string | undefined);
  return program && program.includes('/') ? { ...settings, program: resolve(folder, program) } : settings;
}

/** Fills in each `${NAME}`, at any depth. `$${NAME}` stands for those characters themselves. */
export function withVariables(place: Place, value: unknown, env: Surroundings['env']): unknown {
  if (Array.isArray(value)) return value.map((item) => withVariables(place, item, env));
  if (typeof value === 'object' && value !== null && !(value instanceof Date))
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, withVariables(place.at(key), item, env)]),
    );
  if (typeof value !== 'string') return value;
  return value.replace(/\$(\$?)\{([^{}]*)\}/g, (whole, escape: string, variable: string) => {
    if (escape) return whole.slice(1);
    const found = Object.hasOwn(env, variable) && env[variable];
    if (!found) place.complain(`The environment variable ${variable} is not set.`);
    return found || '';
  });
}
