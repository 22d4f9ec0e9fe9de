import { z } from 'zod';
import type { IncidentView } from '../../events/views.ts';
import type { LabelledText } from '../../messages/content.ts';
import { cut, jsonBytes } from '../../platform/cut.ts';
import type { HttpRequest } from '../../platform/http/client.ts';
import type { Channel, Message } from '../channel.ts';
import { subscribersRooms } from '../chat-room.ts';
import { byStatus, type HttpProtocol, httpSender, jsonRequest, rateLimit } from '../http-exchange.ts';
import { webhookUrl } from '../settings.ts';

/** Shares, in bytes, of the 28 KB that a message may take. A flow drops a larger one without telling us. */
const room = { title: 1000, facts: 3000, text: 6000, sections: 6000, label: 100 };
const MAX_ROWS = 10;

const settings = z.object({
  url: webhookUrl({ help: 'Of a workflow that starts "When a Teams webhook request is received".' }),
});

const protocol: HttpProtocol = { judge: ({ status }) => byStatus(status, { 400: 'setup' }) };

export const teams: Channel<z.infer<typeof settings>> = {
  kind: 'teams',
  label: 'Microsoft Teams',
  description: 'Posts each event as a card, through a Teams workflow.',
  medium: 'chat',
  reachesPeople: false,
  chatRoom: 'flat',
  settings,
  open: ({ url }, tools) => ({
    concurrency: 1,
    rateLimit: rateLimit(url, 4),
    send: httpSender(tools, protocol, (message) => request(url, message)),
  }),
};

export const subscriberTeams = subscribersRooms({
  kind: 'subscriberTeams',
  label: teams.label,
  protocol,
  request,
});

function request(url: string, message: Message): HttpRequest {
  return jsonRequest(url, {
    type: 'message',
    attachments: [{ contentType: 'application/vnd.microsoft.card.adaptive', content: card(message) }],
  });
}

function card({ content, event }: Message): object {
  const title = paragraph(run(content.title, room.title, { weight: 'Bolder', size: 'Medium' }));
  const links = [content.acknowledge ?? [], { label: content.linkLabel, url: content.url }].flat();
  return {
    type: 'AdaptiveCard',
    version: '1.4',
    msteams: { width: 'Full' },
    body: [
      { type: 'Container', style: styleOf(event.data.incident), bleed: true, items: [title] },
      ...rows(content.facts, room.facts),
      ...(content.text ? [paragraph(run(content.text, room.text))] : []),
      ...rows(content.sections, room.sections),
    ],
    actions: links.map(({ label, url }) => ({ type: 'Action.OpenUrl', title: label, url })),
  };
}

/** Cards take names of colours, not values. */
function styleOf(incident?: IncidentView): string {
  if (!incident) return 'emphasis';
  if (incident.status === 'resolved') return 'good';
  return { critical: 'attention', major: 'attention', minor: 'warning', info: 'accent' }[incident.severity];
}

function rows(all: LabelledText[], bytes: number): object[] {
  const shown = all.slice(0, MAX_ROWS);
  return shown.map(({ label, value }) =>
    paragraph(
      run(`${label}: `, room.label, { weight: 'Bolder' }),
      run(value, Math.floor(bytes / shown.length)),
    ),
  );
}

/** Unlike a TextBlock or a FactSet, it reads no Markdown. */
function paragraph(...inlines: object[]): object {
  return { type: 'RichTextBlock', inlines };
}

function run(text: string, bytes: number, look: object = {}): object {
  return { type: 'TextRun', text: cut(text, bytes, { size: jsonBytes }), ...look };
}
