import { onTestFinished } from 'vitest';
import type { Channel, Message } from '../../src/channels/channel.ts';
import type { IncidentView } from '../../src/events/views.ts';
import type { Content } from '../../src/messages/content.ts';
import { systemClock } from '../../src/platform/clock.ts';
import { HttpClient } from '../../src/platform/http/client.ts';
import { HttpReceiver, type Responder } from '../support/http-receiver.ts';

export const LINK = 'https://status.example.com/incidents/7';
export const project = { id: 'project-1', slug: 'acme', name: 'Acme', url: 'https://status.example.com' };
const AT = '2026-07-01T07:00:00.000Z';

export function content(changes: Partial<Content> = {}): Content {
  return {
    title: '[Major] API errors',
    text: 'We are looking into it.',
    url: LINK,
    color: '#e8590c',
    facts: [{ label: 'Severity', value: 'Major' }],
    sections: [{ label: 'Impact', value: 'Orders fail.' }],
    linkLabel: 'Read more',
    ...changes,
  };
}

export function incidentEvent(
  type = 'incident.opened',
  changes: Partial<IncidentView> = {},
): Message['event'] {
  const incident: IncidentView = {
    id: 'incident-7',
    number: 7,
    title: 'API errors',
    status: type === 'incident.resolved' ? 'resolved' : 'investigating',
    severity: 'major',
    severityRank: 2,
    severityLabel: 'Major',
    startedAt: AT,
    resolvedAt: null,
    url: LINK,
    components: [{ id: 'component-1', key: 'api', name: 'API', status: 'partial_outage' }],
    update: { id: 'update-1', status: 'investigating', body: 'We are looking into it.', createdAt: AT },
    earlierUpdates: [],
    ...changes,
  };
  return { type, timestamp: AT, data: { project, incident, pageStatus: 'major' } };
}

export function message(changes: Partial<Message> = {}): Message {
  return {
    id: 'delivery-1',
    event: incidentEvent(),
    content: content(),
    address: null,
    personal: {},
    earlier: [],
    threadId: 'incident-7',
    ...changes,
  };
}

export async function receive(responder?: Responder) {
  const receiver = await HttpReceiver.start(responder);
  onTestFinished(() => receiver.close());
  return receiver;
}

/** It resolves no name, so a provider's default URL can never be called. */
export function loopbackClient(allowPrivate = ['127.0.0.1/32']) {
  const http = new HttpClient({
    allowPrivate,
    lookup: () => Promise.reject(new Error('No names in tests.')),
  });
  onTestFinished(() => http.close());
  return http;
}

export function open<Settings>(
  channel: Channel<Settings>,
  settings: object,
  { clock = systemClock, http = loopbackClient() } = {},
) {
  return channel.open(channel.settings.parse(settings), { http, clock, smtpConnections: 1 });
}

/** Sends one story's events in turn, passing each reference on as the ledger does. */
export async function sendStory(transport: ReturnType<typeof open>, events: Message['event'][]) {
  const earlier: Message['earlier'] = [];
  for (const [index, event] of events.entries()) {
    const id = `delivery-${index}`;
    const outcome = await transport.send(
      message({ id, event, earlier, content: content({ title: event.type }) }),
    );
    if (outcome.kind !== 'sent') throw new Error(outcome.detail);
    earlier.push({ id, reference: outcome.reference ?? null });
  }
  return earlier;
}
