import type { Channel, Message, Outcome } from '../../src/channels/channel.ts';
import { customHttp } from '../../src/channels/custom-http/custom-http.ts';
import { presets } from '../../src/channels/custom-http/presets.ts';
import { discord } from '../../src/channels/discord/discord.ts';
import { pagerDuty } from '../../src/channels/pagerduty/pagerduty.ts';
import { push } from '../../src/channels/push/push.ts';
import { generateVapidKeys } from '../../src/channels/push/vapid.ts';
import { slackBot } from '../../src/channels/slack/bot.ts';
import { slack } from '../../src/channels/slack/incoming-webhook.ts';
import { sms } from '../../src/channels/sms/sms.ts';
import { teams } from '../../src/channels/teams/teams.ts';
import { newSigningSecrets } from '../../src/channels/webhook/signing.ts';
import { subscriberWebhook, webhook } from '../../src/channels/webhook/webhook.ts';
import type { ReceivedRequest, Reply, Responder } from '../support/http-receiver.ts';
import * as standIns from '../support/stand-ins.ts';

export const SECRET = 's3cret0123456789s3cret0123456789';

export interface Provider {
  name: string;
  channel: Channel;
  standIn(): Responder;
  settings(origin: string): object;
  recipient?(origin: string): Partial<Message>;
  /** What was sent, where it is not the JSON body. */
  read?(request: ReceivedRequest): unknown;
  /** The provider's documented failures, beside 429 and 5xx. */
  failures: [Reply | number, Outcome['kind']][];
  perSecond?: number;
  /** Says whether what was sent would ping somebody, or be read as markup. */
  misreads?(sent: string): boolean;
}

const signing = newSigningSecrets();
export const vapid = { ...generateVapidKeys(), subject: 'mailto:ops@example.com' };
export const browser = standIns.pushBrowser();
export const twilioAccount = { accountSid: `AC${'0'.repeat(32)}`, authToken: SECRET, from: '+12025550100' };

const slackError = (error: string): Reply => ({ body: { ok: false, error } });
const slackMisreads = (sent: string) =>
  /<[!@#]|link_names/.test(sent) || /"mrkdwn"(?![^]*?"verbatim":true)/.test(sent);
const webhookFailures: Provider['failures'] = [
  [410, 'gone'],
  [404, 'retry'],
  [401, 'retry'],
  [400, 'retry'],
  [302, 'retry'],
];

function preset(name: string, standIn: Responder, more: Partial<Provider>): Provider {
  const { settings } = presets.find((each) => each.name === name)!;
  const filled = (text = '') => text.replace(/HOOK_ID|BOT_TOKEN|ACCESS_TOKEN|ROOM_ID/, SECRET);
  return {
    name,
    channel: customHttp,
    standIn: () => standIn,
    settings: (origin) => ({
      ...settings,
      url: filled(settings.url).replace(/^https:\/\/[^/]+/, origin),
      headers: filled(settings.headers),
    }),
    failures: [
      [400, 'refused'],
      [401, 'refused'],
      [404, 'refused'],
      [410, 'refused'],
      [408, 'retry'],
      [501, 'setup'],
    ],
    ...more,
  };
}

export const providers: Provider[] = [
  ...['belfry', 'statuspage'].map((format) => ({
    name: `webhook (${format})`,
    channel: webhook,
    standIn: () => standIns.signedWebhookStandIn(signing.current),
    settings: (origin: string) => ({ url: `${origin}/hooks/${SECRET}`, format, signing }),
    failures: webhookFailures,
  })),
  {
    name: 'webhook subscriber',
    channel: subscriberWebhook,
    standIn: () => standIns.signedWebhookStandIn(signing.current),
    settings: () => ({}),
    recipient: (origin) => ({ address: `${origin}/hooks?key=${SECRET}`, credentials: { signing } }),
    failures: webhookFailures,
  },
  {
    name: 'Slack webhook',
    channel: slack,
    standIn: () => standIns.slackWebhookStandIn,
    settings: (origin) => ({ url: `${origin}/services/T1/B1/${SECRET}` }),
    failures: [
      [{ status: 404, body: 'channel_not_found' }, 'gone'],
      [{ status: 410, body: 'channel_is_archived' }, 'gone'],
      [{ status: 403, body: 'invalid_token' }, 'gone'],
      [{ status: 403, body: 'action_prohibited' }, 'setup'],
      [{ status: 400, body: 'invalid_payload' }, 'refused'],
      [302, 'setup'],
    ],
    perSecond: 1,
    misreads: slackMisreads,
  },
  {
    name: 'Slack bot',
    channel: slackBot,
    standIn: () => standIns.slackApiStandIn(SECRET),
    settings: (origin) => ({ token: SECRET, channel: '#incidents', apiUrl: `${origin}/api/` }),
    failures: [
      [slackError('is_archived'), 'gone'],
      [slackError('token_revoked'), 'gone'],
      [slackError('not_in_channel'), 'setup'],
      [slackError('invalid_blocks'), 'refused'],
      [slackError('ratelimited'), 'retry'],
      [{ body: '<html>' }, 'retry'],
    ],
    perSecond: 1,
    misreads: slackMisreads,
  },
  {
    name: 'Teams',
    channel: teams,
    standIn: () => standIns.teamsStandIn,
    settings: (origin) => ({ url: `${origin}/workflows/1/invoke?sp=%2Frun&sig=${SECRET}` }),
    failures: [
      [404, 'gone'],
      [400, 'setup'],
      [401, 'setup'],
      [413, 'refused'],
    ],
    perSecond: 4,
    misreads: (sent) => /"(TextBlock|FactSet|entities)"/.test(sent),
  },
  {
    name: 'Discord',
    channel: discord,
    standIn: () => standIns.discordStandIn,
    settings: (origin) => ({ url: `${origin}/api/webhooks/1/${SECRET}` }),
    failures: [
      [{ status: 404, body: { code: 10015 } }, 'gone'],
      [{ status: 401, body: { code: 50027 } }, 'gone'],
      [{ status: 400, body: { code: 50035 } }, 'refused'],
      [403, 'setup'],
    ],
    perSecond: 2,
    misreads: (sent) => !sent.includes('"allowed_mentions":{"parse":[]}') || /\*\*bold|\[x\]\(/.test(sent),
  },
  {
    name: 'PagerDuty',
    channel: pagerDuty,
    standIn: () => standIns.pagerDutyStandIn(SECRET),
    settings: (origin) => ({ routingKey: SECRET, eventsUrl: `${origin}/v2/enqueue` }),
    failures: [
      [400, 'refused'],
      [{ status: 400, body: 'Invalid routing key' }, 'setup'],
      [404, 'setup'],
    ],
    perSecond: 2,
  },
  preset('Mattermost', standIns.mattermostStandIn, {
    misreads: (sent) => /@\w|<!|\*\*bold|\[x\]\(/.test(sent),
  }),
  preset('Telegram', standIns.telegramStandIn, {
    perSecond: 1,
    misreads: (sent) => /@\w|parse_mode/.test(sent),
  }),
  preset('Matrix', standIns.matrixStandIn(SECRET), { misreads: (sent) => !sent.includes('"m.mentions":{}') }),
  {
    name: 'SMS',
    channel: sms,
    standIn: () => standIns.twilioStandIn(twilioAccount.accountSid, SECRET),
    settings: (origin) => ({ ...twilioAccount, apiUrl: origin }),
    recipient: () => ({ address: '+12025550123' }),
    read: standIns.formOf,
    failures: [
      [standIns.twilioError(400, 21610), 'gone'],
      [standIns.twilioError(400, 21211), 'gone'],
      [standIns.twilioError(401, 20003), 'setup'],
      [standIns.twilioError(400, 21408), 'refused'],
      [standIns.twilioError(400, 21660), 'setup'],
      [standIns.twilioError(404, 20404), 'setup'],
      [standIns.twilioError(429, 20429), 'retry'],
      [standIns.twilioError(400, 29999), 'refused'],
    ],
    perSecond: 1,
  },
  {
    name: 'web push',
    channel: push,
    standIn: () => standIns.pushServiceStandIn(vapid.publicKey),
    settings: () => vapid,
    recipient: (origin) => ({ address: `${origin}/push/${SECRET}`, credentials: browser.keys }),
    read: browser.read,
    failures: [
      [404, 'gone'],
      [410, 'gone'],
      [400, 'refused'],
      [413, 'refused'],
      [302, 'refused'],
      [406, 'retry'],
      [403, 'setup'],
    ],
  },
];
