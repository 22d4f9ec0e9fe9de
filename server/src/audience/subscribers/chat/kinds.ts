import { createHash } from 'node:crypto';
import type { ZodType } from 'zod';
import type { Channel } from '../../../channels/channel.ts';
import type { RoomCredentials } from '../../../channels/chat-room.ts';
import { subscriberDiscord } from '../../../channels/discord/discord.ts';
import { subscriberSlack } from '../../../channels/slack/incoming-webhook.ts';
import { subscriberTeams } from '../../../channels/teams/teams.ts';
import { oncePer } from '../../../platform/once-per.ts';
import type { Services } from '../../../platform/services.ts';
import type { Vault } from '../../../platform/vault.ts';
import { contactIn, endpointsIn, urlOrRefusal } from '../endpoints/cells.ts';
import { endpointUrl } from '../endpoints/endpoint.ts';
import { addressCell, refuse } from '../file-row.ts';
import type { SubscriberKind } from '../kind.ts';

interface ChatService {
  name: string;
  channel: Channel;
  /** Where its own webhooks are. Other hosts are allowed too, since Mattermost and others take the same messages. */
  hosts: RegExp;
}

const chatServices: ChatService[] = [
  { name: 'slack', channel: subscriberSlack, hosts: /^hooks\.slack(-gov)?\.com$/ },
  {
    name: 'teams',
    channel: subscriberTeams,
    hosts: /\.(api\.powerplatform\.com|logic\.azure\.com|webhook\.office\.com)$/,
  },
  { name: 'discord', channel: subscriberDiscord, hosts: /(^|\.)discord(app)?\.com$/ },
];

const ROOM_ADDRESS = /^[^/\s]+\/[\da-f]{16}$/;
const HIDDEN_URL = '(secret URL)';

export const chatKinds = chatServices.map(chatKind);

/** Tells rooms apart without giving away their URLs, whose tokens are too long to be guessed from a hash. */
function roomAddress(url: string): string {
  return `${new URL(url).host}/${createHash('sha256').update(url).digest('hex').slice(0, 16)}`;
}

function roomCredentials(vault: Vault, url: string): string {
  return vault.seal({ url } satisfies RoomCredentials);
}

function serviceAt(url: string): ChatService | undefined {
  if (url === '') return undefined;
  const hostname = URL.parse(url)?.hostname ?? '';
  return chatServices.find(({ hosts }) => hosts.test(hostname));
}

/**
 * Gives the function that takes rooms' URLs out of what is kept of a row. In a row that names a chat service, any
 * URL may be a room's. What is left is no URL, so that importing it again is refused.
 */
export function roomUrlHider(cells: string[]): (text: string) => string {
  const isRoom = cells.some((cell) => chatServices.some(({ name }) => name === cell.trim().toLowerCase()));
  return (text) =>
    text.replace(/https?:\/\/[^\s"]+/gi, (url) => (isRoom || serviceAt(url) ? HIDDEN_URL : url));
}

function chatKind(service: ChatService): SubscriberKind {
  const { name, channel } = service;
  const schema = oncePer((services: Services): ZodType<string> =>
    endpointUrl(services).superRefine((url, context) => {
      const owner = serviceAt(url) ?? service;
      if (owner !== service)
        context.addIssue(`This is a URL of ${owner.channel.label}, not of ${channel.label}.`);
    }),
  );
  return {
    name,
    description: `In their ${channel.label} channel.`,
    channel,

    lanes: 'strangers',
    account: () => Promise.resolve({ settings: {} }),
    // Archiving a channel or removing an app ends its webhook, often without anybody meaning to.
    whenGone: 'suppressAndTellContact',

    linkHolder: ({ contact }) => contact,
    signUp: { form: 'chat', isOpen: (_project, { hasMail, allowChat }) => hasMail && allowChat },
    endpoint: { isSecret: true, addressOf: roomAddress, credentials: roomCredentials },
    typed: {
      field: name,
      description: `Or the webhook URL of their ${channel.label} channel. It is stored encrypted, and never shown.`,
      noun: 'a URL',
      schema,
    },
    file: {
      claims: (row) => serviceAt(row.one('URL')) === service,
      address(row, services) {
        if (ROOM_ADDRESS.test(addressCell(row, 'URL')))
          refuse(
            "An export does not hold a chat channel's secret URL. Invite its contact to subscribe again.",
          );
        return { address: roomAddress(urlOrRefusal(row, schema(services))), contact: contactIn(row) };
      },
      mentions: (cells) =>
        endpointsIn(cells).map(({ address, contact }) => ({ address: roomAddress(address), contact })),
      credentials: (row, services) => roomCredentials(services.vault, urlOrRefusal(row, schema(services))),
    },
  };
}
