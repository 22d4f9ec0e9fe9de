import type { FastifyInstance } from 'fastify';
import MarkdownIt from 'markdown-it';
import { severityView } from '../events/views.ts';
import type { Component, ComponentStatus, IncidentStatus, Project } from '../generated/prisma/client.ts';
import { formatTime } from '../messages/time.ts';
import type { Services } from '../platform/services.ts';
import { worst } from '../status/component-status.ts';
import { type PublicIncident, type PublicStatus, publicStatus } from '../status/public-status.ts';
import { Html, html, sendNotice, sendPage } from './page.ts';

// Not the mail's renderer, whose inline styles the page's policy forbids.
const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable('image');

const componentStatuses: Record<ComponentStatus, { label: string; tone: string }> = {
  OPERATIONAL: { label: 'Operational', tone: 'good' },
  UNDER_MAINTENANCE: { label: 'Under maintenance', tone: 'warn' },
  DEGRADED_PERFORMANCE: { label: 'Degraded performance', tone: 'warn' },
  PARTIAL_OUTAGE: { label: 'Partial outage', tone: 'bad' },
  MAJOR_OUTAGE: { label: 'Major outage', tone: 'bad' },
};

const incidentStatuses: Record<IncidentStatus, string> = {
  INVESTIGATING: 'Investigating',
  IDENTIFIED: 'Identified',
  MONITORING: 'Monitoring',
  RESOLVED: 'Resolved',
};

export function statusPageRoutes(app: FastifyInstance, services: Services): void {
  app.get<{ Params: { slug: string } }>('/status/:slug', async (request, reply) => {
    const status = await publicStatus(services, request.params.slug);
    if (!status) return sendNotice(reply.code(404), 'Not found', 'There is no status page at this address.');

    const { project, open, resolved } = status;
    const title = `${project.name} status`;
    const body = html`<h1>${title}</h1>
      <p class="card">${headline(status)}</p>
      ${open.length > 0 && html`<h2>Open incidents</h2>`}
      ${open.map((incident) => incidentCard(project, incident))} ${componentCards(status)}
      <h2>Past incidents</h2>
      ${resolved.length === 0 && html`<p class="muted">None so far.</p>`}
      ${resolved.map((incident) => incidentCard(project, incident))}`;
    return sendPage(reply, { title, body });
  });
}

function headline({ components, open }: PublicStatus): Html {
  const overall = worst(components.map(({ status }) => status));
  if (overall !== 'OPERATIONAL') return statusLabel(overall);
  if (open.length > 0) return html`<strong class="warn">An incident is under way</strong>`;
  return html`<strong class="good">All systems operational</strong>`;
}

function statusLabel(status: ComponentStatus): Html {
  const { label, tone } = componentStatuses[status];
  return html`<strong class="${tone}">${label}</strong>`;
}

function componentCards({ groups, components }: PublicStatus): Html[] {
  return [{ id: null, name: 'Components' }, ...groups].flatMap(({ id, name }) => {
    const members = components.filter(({ groupId }) => groupId === id);
    if (members.length === 0) return [];
    return html`<h2>${name}</h2>
      <div class="card">
        <ul class="rows">
          ${members.map(componentRow)}
        </ul>
      </div>`;
  });
}

function componentRow({ name, description, status }: Component): Html {
  return html`<li>
    <div>${name} ${description && html`<div class="muted">${description}</div>`}</div>
    ${statusLabel(status)}
  </li>`;
}

function incidentCard(project: Project, { id, title, severity, updates }: PublicIncident): Html {
  return html`<article class="card" id="incident-${id}">
    <h3>${title} <span class="muted">${severityView(severity, project.notation).severityLabel}</span></h3>
    ${updates.map(
      ({ status, createdAt, body }) =>
        html`<p class="muted"><strong>${incidentStatuses[status]}</strong> · ${time(project, createdAt)}</p>
          ${new Html(markdown.render(body))}`,
    )}
  </article>`;
}

function time({ timeZone }: Project, date: Date): Html {
  const iso = date.toISOString();
  return html`<time datetime="${iso}">${formatTime(iso, timeZone, 'en-GB')}</time>`;
}
