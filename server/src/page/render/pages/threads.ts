import { lowerCase } from '../../../status/views.ts';
import type { Thread } from '../../content/types.ts';
import { type Html, html } from '../html.ts';
import { excerpt } from '../markdown.ts';
import type { Reader } from '../reader.ts';
import { subscribeButton } from '../subscribe.ts';

// An incident or a maintenance, in the shapes that several pages give it.

const UPDATES_ON_A_CARD = 3;

/** The class that gives it its colour. */
export function toneOf(thread: Thread): string {
  return thread.kind === 'incident' ? lowerCase(thread.severity) : 'maintenance';
}

export function kindOf(reader: Reader, thread: Thread): string {
  return thread.kind === 'incident' ? reader.severity(thread.severity) : reader.words.maintenance;
}

/** Maintenance that was called off is not. */
export function isDone({ status }: Thread): boolean {
  return status === 'resolved' || status === 'completed';
}

/** How long it lasted, or is to last. Null for an open incident, and for maintenance that was called off. */
export function durationOf(reader: Reader, { startedAt, endedAt, status }: Thread): string | null {
  if (!endedAt || status === 'cancelled') return null;
  return reader.duration((Date.parse(endedAt) - Date.parse(startedAt)) / 1000);
}

/** The latest thing that was said in words. */
export function lastWords(thread: Thread): string {
  const said = thread.updates.find(({ body }) => body)?.body;
  return excerpt(said ?? (thread.kind === 'maintenance' ? thread.impact : null) ?? '');
}

export function followButton(reader: Reader, thread: Thread): Html | null {
  return thread.kind === 'incident' && thread.followable ? subscribeButton(reader, thread.id) : null;
}

export function promiseLine(reader: Reader, thread: Thread): Html | null {
  if (thread.kind !== 'incident' || !thread.nextUpdateBy) return null;
  return html`<p class="promise">${reader.words.nextUpdateBy} ${reader.time(thread.nextUpdateBy)}</p>`;
}

/** `heading` is the level at which the updates' own headings begin. */
export function timeline(reader: Reader, updates: Thread['updates'][number][], heading: number): Html | null {
  const { words, pageWords } = reader;
  if (updates.length === 0) return null;
  const entries = updates.map(
    ({ status, createdAt, editedAt, body }) =>
      html`<li class="${status}">
        <p class="when">
          <strong>${words.statuses[status]}</strong> ${reader.time(createdAt)}
          ${editedAt && html`<span class="edited">${pageWords.edited} ${reader.time(editedAt)}</span>`}
        </p>
        ${body && reader.prose(body, heading)}
      </li>`,
  );
  return html`<ol class="timeline">
    ${entries}
  </ol>`;
}

/** For what is going on or planned. */
export function threadCard(reader: Reader, thread: Thread): Html {
  const { words, pageWords } = reader;
  const { kind, id, title, status, startedAt, components } = thread;
  const link = reader.link(`incidents/${id}`);
  const said = thread.updates.filter(({ body }) => body);
  const isPartial = thread.isShortened || said.length > UPDATES_ON_A_CARD;
  return html`<article class="card thread ${toneOf(thread)}" id="${kind}-${id}">
    <header>
      <div class="line">
        <h3><a href="${link}">${title}</a></h3>
        <span class="tag">${kind === 'incident' ? kindOf(reader, thread) : words.statuses[status]}</span>
      </div>
      <p class="meta">
        ${
          kind === 'incident'
            ? html`<span>${words.started} ${reader.time(startedAt)}</span>`
            : html`<span class="window">${reader.time(startedAt)} – ${reader.time(thread.endedAt)}</span>`
        }
        ${components.length > 0 && html`<span>${words.affected}: ${reader.names(components, 6)}</span>`}
      </p>
    </header>
    ${kind === 'maintenance' && thread.impact && html`<div class="impact"><strong>${words.expectedImpact}</strong>${reader.prose(thread.impact, 4)}</div>`}
    ${promiseLine(reader, thread)} ${timeline(reader, said.slice(0, UPDATES_ON_A_CARD), 4)}
    <div class="line">
      <a class="more" href="${link}">${isPartial ? pageWords.readAll : words.viewDetails}</a>
      ${followButton(reader, thread)}
    </div>
  </article>`;
}

/** For history. */
export function threadList(reader: Reader, threads: Thread[]): Html {
  return html`<ul class="card threads">
    ${threads.map((thread) => threadRow(reader, thread))}
  </ul>`;
}

function threadRow(reader: Reader, thread: Thread): Html {
  const { words } = reader;
  const { kind, id, title, status, startedAt, components } = thread;
  const said = lastWords(thread);
  return html`<li class="${toneOf(thread)}" id="${kind}-${id}">
    <div class="line">
      <a href="${reader.link(`incidents/${id}`)}">${title}</a>
      <span class="tags">
        ${kind === 'incident' && thread.postmortem && html`<span class="tag plain">${words.postmortem}</span>`}
        <span class="tag">${kindOf(reader, thread)}</span>
      </span>
    </div>
    ${said && html`<p class="said">${said}</p>`}
    <p class="meta">
      ${reader.time(startedAt)}
      ${isDone(thread) ? html`<span>${durationOf(reader, thread)}</span>` : html`<strong>${words.statuses[status]}</strong>`}
      ${components.length > 0 && html`<span>${reader.names(components, 3)}</span>`}
    </p>
  </li>`;
}
