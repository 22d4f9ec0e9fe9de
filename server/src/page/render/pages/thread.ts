import type { Thread, ThreadContent, WithdrawnContent } from '../../content/types.ts';
import { facts } from '../facts.ts';
import { type Fragment, type Html, html } from '../html.ts';
import { excerpt } from '../markdown.ts';
import type { Page } from '../page.ts';
import type { Reader } from '../reader.ts';
import {
  durationOf,
  followButton,
  isDone,
  kindOf,
  lastWords,
  promiseLine,
  timeline,
  toneOf,
} from './threads.ts';

const NAMED = 8;

/** The lasting page of an incident or a maintenance. */
export function threadPage({ thread }: ThreadContent, reader: Reader): Page {
  const { words, pageWords } = reader;
  const { kind, id, title, status, startedAt, endedAt, components, updates } = thread;
  const [start, end] = kind === 'incident' ? [words.started, words.ended] : [words.start, words.end];
  const duration = durationOf(reader, thread);
  const postmortem = kind === 'incident' ? thread.postmortem : null;

  const body = html`<article class="${toneOf(thread)}" id="${kind}-${id}">
    <header class="title">
      <p class="tags">
        <span class="tag ${isDone(thread) ? 'none' : 'plain'}">${words.statuses[status]}</span>
        <span class="tag">${kindOf(reader, thread)}</span>
      </p>
      <div class="line">
        <h1>${title}</h1>
        ${followButton(reader, thread)}
      </div>
    </header>
    ${facts([
      [start, reader.time(startedAt)],
      [end, endedAt && reader.time(endedAt)],
      [words.duration, duration],
      [words.affected, affected(reader, thread), endedAt || components.length > 3 ? 'wide' : undefined],
    ])}
    ${promiseLine(reader, thread)} ${note(reader, thread)}
    ${
      updates.length > 0 &&
      html`<h2>${pageWords.updates}</h2>
        <div class="card">
          ${timeline(reader, updates, 3)}
          ${thread.isShortened && html`<p class="muted">${pageWords.shortened}</p>`}
        </div>`
    }
  </article>`;

  const summary = [words.statuses[status], isDone(thread) && duration, reader.names(components, 3)]
    .filter(Boolean)
    .join(' · ');
  const said = postmortem ? excerpt(postmortem.body) : lastWords(thread);
  return { title, description: said ? `${summary} – ${said}` : summary, tab: 'history', body };
}

/** A long list is folded, so that the updates stay in sight. */
function affected(reader: Reader, { components }: Thread): Fragment {
  const [all, first] = [reader.names(components), reader.names(components, NAMED)];
  if (first === all) return all;
  return html`<details>
    <summary>${first}</summary>
    <p>${reader.names(components.slice(NAMED))}</p>
  </details>`;
}

function note(reader: Reader, thread: Thread): Html | null {
  const { words } = reader;
  if (thread.kind === 'maintenance') {
    if (!thread.impact) return null;
    return html`<h2>${words.expectedImpact}</h2>
      <div class="card">${reader.prose(thread.impact, 3)}</div>`;
  }
  if (!thread.postmortem) return null;
  return html`<div class="line heading">
      <h2>${words.postmortem}</h2>
      <span class="muted">${reader.time(thread.postmortem.at)}</span>
    </div>
    <div class="card postmortem">${reader.prose(thread.postmortem.body, 3)}</div>`;
}

/** What the link to something retracted leads to. */
export function withdrawnPage(_content: WithdrawnContent, reader: Reader): Page {
  const { words, pageWords } = reader;
  const body = html`<div class="card empty">
    <h1>${pageWords.withdrawn}</h1>
    <p>${pageWords.withdrawnNote}</p>
    <a class="button secondary" href="${reader.link('index')}">${words.viewStatusPage}</a>
  </div>`;
  return {
    title: pageWords.withdrawn,
    description: pageWords.withdrawnNote,
    tab: 'history',
    isUnlisted: true,
    body,
  };
}
