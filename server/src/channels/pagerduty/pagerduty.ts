import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { IncidentView } from '../../events/views.ts';
import { cut } from '../../platform/cut.ts';
import type { HttpReply } from '../../platform/http/client.ts';
import { line, required } from '../../platform/input.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import type { Channel, ChannelTools, Message, Outcome } from '../channel.ts';
import {
  byStatus,
  exchange,
  jsonRequest,
  neverThrowing,
  rateLimit,
  type ReplyMeaning,
} from '../http-exchange.ts';
import { setting, targetUrl } from '../settings.ts';

const limits = { summary: 1024, detail: 8000, details: 10 };
const severities = { critical: 'critical', major: 'error', minor: 'warning', info: 'info' };

/** A former account may be gone for good, and a reopening must not wait long behind its resolution. */
const FORMER_RETRY_MS = 5 * MINUTE_MS;

type Action = 'trigger' | 'acknowledge' | 'resolve';

const account = z.object({
  routingKey: setting(required(line(200)), {
    label: 'Integration key',
    help: 'Of an Events API v2 integration on the service.',
    secret: true,
  }),
  eventsUrl: setting(targetUrl.default('https://events.pagerduty.com/v2/enqueue'), {
    label: 'Events URL',
    help: 'For the EU region, use https://events.eu.pagerduty.com/v2/enqueue.',
    target: true,
  }),
});
const settings = account.extend({
  webhookSecret: setting(required(line(500)).optional(), {
    label: 'Webhook secret',
    help: 'Optional. It lets PagerDuty send acknowledgements back. Save first: the Destinations page then shows the steps.',
    secret: true,
  }),
  /** Only the key that triggered an alert can resolve it, so a replaced one is kept while alerts are open. */
  formerAccounts: setting(z.array(account).optional(), { label: 'Former accounts', internal: true }),
});
type Account = z.infer<typeof account>;
type Settings = z.infer<typeof settings>;

export const pagerDuty: Channel<Settings> = {
  kind: 'pagerDuty',
  label: 'PagerDuty',
  description: 'Triggers, acknowledges and resolves one alert for each incident.',
  medium: 'chat',
  reachesPeople: false,
  keepsAlerts: true,
  settings,
  accepts: (eventType) =>
    (eventType.startsWith('incident.') && eventType !== 'incident.published') || eventType === 'test',
  open: (own, tools) => ({
    concurrency: 4,
    rateLimit: rateLimit(own.routingKey, 2),
    send: neverThrowing((message) => send(own, tools, message)),
  }),
};

async function send(own: Settings, tools: ChannelTools, message: Message): Promise<Outcome> {
  const enqueue = (action: Action, dedupKey: string, to: Account = own): Promise<Outcome> => {
    const event = { routing_key: to.routingKey, event_action: action, dedup_key: dedupKey };
    const body = action === 'trigger' ? { ...event, ...alertOf(message) } : event;
    return exchange(tools, { judge, secrets: [to.routingKey] }, message, jsonRequest(to.eventsUrl, body));
  };

  const { incident } = message.event.data;
  if (message.event.type === 'test') {
    // No later event would close a test's alert.
    const triggered = await enqueue('trigger', message.id);
    return triggered.kind === 'sent' ? enqueue('resolve', message.id) : triggered;
  }
  if (!incident) return { kind: 'refused', detail: 'PagerDuty takes incidents only.' };
  const action = actionFor(message, incident);
  if (!action) {
    const reference = message.earlier.at(-1)?.reference ?? undefined;
    return { kind: 'sent', reference, detail: 'The alert needed no change.' };
  }

  const former = action === 'trigger' ? [] : formerAccountsOf(own, message);
  const [outcome, ...others] = await Promise.all([
    enqueue(action, incident.id),
    ...former.map((to) => enqueue(action, incident.id, to)),
  ]);
  if (outcome.kind !== 'sent') return outcome;
  const isFresh = tools.clock.now().getTime() - Date.parse(message.event.timestamp) < FORMER_RETRY_MS;
  const retry = action === 'resolve' && isFresh && others.find(({ kind }) => kind === 'retry');
  if (retry) return retry;

  const refusals = others.flatMap(({ kind, detail }) => (kind === 'sent' ? [] : `Its former key: ${detail}`));
  const detail = [outcome.detail, ...refusals].join(' ');
  return { ...outcome, detail, reference: `${action} ${incident.severityRank} ${markOf(own)}` };
}

/** Those that were triggered for the message's incident. */
function formerAccountsOf(own: Settings, { earlier }: Message): Account[] {
  const triggered = new Set(
    earlier.flatMap(({ reference }) =>
      reference?.startsWith('trigger') ? reference.split(' ').slice(2) : [],
    ),
  );
  triggered.delete(markOf(own));
  return (own.formerAccounts ?? []).filter((one) => triggered.has(markOf(one)));
}

/** Tells accounts apart in a delivery's reference, which every member can read. */
function markOf({ routingKey, eventsUrl }: Account): string {
  return createHash('sha256').update(`${routingKey} ${eventsUrl}`).digest('hex').slice(0, 8);
}

/** Null for a mere update: a trigger would page again if someone has resolved the alert in PagerDuty. */
function actionFor({ event, earlier }: Message, incident: IncidentView): Action | null {
  if (incident.status === 'resolved') return 'resolve';
  const [lastAction, lastRank] = earlier.at(-1)?.reference?.split(' ') ?? [];
  if (earlier.length === 0 || event.type === 'incident.opened') return 'trigger';
  if (lastAction === 'resolve') return 'resolve';
  if (event.type === 'incident.acknowledged') return 'acknowledge';
  return incident.severityRank < Number(lastRank) ? 'trigger' : null;
}

function alertOf({ content, event }: Message): object {
  const { project, incident } = event.data;
  const details = [{ label: 'Update', value: content.text }, ...content.facts, ...content.sections]
    .slice(0, limits.details)
    .map(({ label, value }) => [label, cut(value, limits.detail)] as const);
  return {
    payload: {
      summary: cut(content.title, limits.summary),
      source: project.name,
      severity: severities[event.type === 'test' || !incident ? 'info' : incident.severity],
      timestamp: incident?.startedAt ?? event.timestamp,
      custom_details: Object.fromEntries(details),
    },
    client: 'Belfry',
    client_url: content.url,
    links: [{ href: content.url, text: content.linkLabel }],
  };
}

function judge({ status, body }: HttpReply): ReplyMeaning {
  if (status === 400 && /routing.key/i.test(body)) return { kind: 'setup' };
  return byStatus(status, { 404: 'setup', 410: 'setup' });
}
