import type { MaintenanceView } from '../../events/views.ts';
import { type Html, html } from '../page.ts';
import { entry, fromMarkdown } from './incident.ts';
import type { PageLocale } from './locale.ts';

export function maintenanceCard(locale: PageLocale, maintenance: MaintenanceView): Html {
  const { words, time } = locale;
  const { id, title, status, impact, startsAt, endsAt, components, update, earlierUpdates } = maintenance;
  const isAhead = status === 'scheduled' || status === 'in_progress';
  const updates = [update, ...earlierUpdates].filter(({ body }) => body);
  return html`<article class="card under_maintenance ${isAhead && 'current'}" id="maintenance-${id}">
    <header>
      <h3><a href="#maintenance-${id}">${title}</a></h3>
      <span class="${isAhead ? 'state' : 'muted'}">${words.statuses[status]}</span>
    </header>
    <p class="muted">
      ${words.start}: ${time(new Date(startsAt))}<br />${words.end}: ${time(new Date(endsAt))}
    </p>
    ${components.length > 0 && html`<p class="muted">${words.affected}: ${components.map(({ name }) => name).join(', ')}</p>`}
    ${
      impact &&
      html`<div class="update">
        <p class="muted"><strong>${words.expectedImpact}</strong></p>
        ${fromMarkdown(impact)}
      </div>`
    }
    ${updates.map((each) => entry(locale, words.statuses[each.status], new Date(each.createdAt), each.body))}
  </article>`;
}
