import MarkdownIt from 'markdown-it';
import { severityView } from '../../events/views.ts';
import { severityIn } from '../../messages/families/incident.ts';
import type { PublicIncident } from '../../status/public-status.ts';
import { lowerCase } from '../../status/views.ts';
import { Html, html } from '../page.ts';
import type { PageLocale } from './locale.ts';

// Not the mail's renderer, whose inline styles the page's policy forbids.
const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable('image');

export function fromMarkdown(text: string): Html {
  return new Html(markdown.render(text));
}

export function entry(locale: PageLocale, label: string, at: Date, body: string): Html {
  return html`<div class="update">
    <p class="muted"><strong>${label}</strong> · ${locale.time(at)}</p>
    ${fromMarkdown(body)}
  </div>`;
}

/** The postmortem and the updates, newest first. */
export function timeline(locale: PageLocale, { updates, postmortem, postmortemAt }: PublicIncident): Html[] {
  const entries = updates.map(({ status, createdAt, body }) =>
    entry(locale, locale.words.statuses[lowerCase(status)], createdAt, body),
  );
  if (!postmortem || !postmortemAt) return entries;
  return [entry(locale, locale.words.postmortem, postmortemAt, postmortem), ...entries];
}

/** An open incident shows all its updates, and a past one its last word. */
export function incidentCard(
  locale: PageLocale,
  incident: PublicIncident,
  affected: string[],
  actions?: Html,
): Html {
  const { words, project } = locale;
  const { severity, severityLabel } = severityView(incident.severity, project.notation);
  const entries = timeline(locale, incident);
  const earlier = incident.resolvedAt ? entries.splice(1) : [];
  return html`<article
    class="card ${severity} ${!incident.resolvedAt && 'current'}"
    id="incident-${incident.id}"
  >
    <header>
      <h3><a href="#incident-${incident.id}">${incident.title}</a></h3>
      <span class="${incident.resolvedAt ? 'muted' : 'state'}">${severityIn(words, severityLabel)}</span>
    </header>
    ${affected.length > 0 && html`<p class="muted">${words.affected}: ${affected.join(', ')}</p>`} ${entries}
    ${
      earlier.length > 0 &&
      html`<details>
        <summary>${words.earlierUpdates}</summary>
        ${earlier}
      </details>`
    }
    ${actions}
  </article>`;
}
