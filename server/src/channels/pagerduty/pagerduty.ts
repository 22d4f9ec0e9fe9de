import { z } from 'zod';
import type { IncidentView } from '../../events/views.ts';
import { cut } from '../../platform/cut.ts';
import type { HttpReply } from '../../platform/http/client.ts';
import { line, required } from '../../platform/input.ts';
import type { Channel, ChannelTools, Message, Outcome } from '../channel.ts';
import { byStatus, exchange, jsonRequest, neverThrowing, rateLimit, type Verdict } from '../http-exchange.ts';
import { setting, targetUrl } from '../settings.ts';

const limits = { summary: 1024, detail: 8000, details: 10 };
const severities = { critical: 'critical', major: 'error', minor: 'warning', info: 'info' };

type Action = 'trigger' | 'acknowledge' | 'resolve';

const settings = z.object({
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
type Settings = z.infer<typeof settings>;

export const pagerDuty: Channel<Settings> = {
  kind: 'pagerDuty',
  label: 'PagerDuty',
  description: 'Triggers, acknowledges and resolves one alert for each incident.',
  medium: 'chat',
  reachesPeople: false,
  keepsAlerts: true,
  settings,
  accepts: (eventType) => eventType.startsWith('incident.') || eventType === 'test',
  open: (account, tools) => ({
    concurrency: 4,
    rateLimit: rateLimit(account.routingKey, 2),
    send: neverThrowing((message) => send(account, tools, message)),
  }),
};

async function send(
  { routingKey, eventsUrl }: Settings,
  tools: ChannelTools,
  message: Message,
): Promise<Outcome> {
  const enqueue = (action: Action, dedupKey: string): Promise<Outcome> => {
    const event = { routing_key: routingKey, event_action: action, dedup_key: dedupKey };
    const body = action === 'trigger' ? { ...event, ...alertOf(message) } : event;
    return exchange(tools, { judge, secrets: [routingKey] }, message, jsonRequest(eventsUrl, body));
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
  const outcome = await enqueue(action, incident.id);
  return outcome.kind === 'sent' ? { ...outcome, reference: `${action} ${incident.severityRank}` } : outcome;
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

function judge({ status, body }: HttpReply): Verdict {
  if (status === 400 && /routing.key/i.test(body)) return { kind: 'setup' };
  return byStatus(status, { 404: 'setup', 410: 'setup' });
}
