import type { ComponentStatus } from '../../../generated/prisma/client.ts';
import { worst } from '../../../status/component-status.ts';
import { nested } from '../../../status/layout.ts';
import { lowerCase } from '../../../status/views.ts';
import type { Component, FrontContent, Group } from '../../content/types.ts';
import { type Html, html } from '../html.ts';
import type { Reader } from '../reader.ts';
import { Bars } from './bars.ts';
import { responseTimeChart } from './response-time.ts';

/** With more components, each takes one line. */
const ROOMY_UP_TO = 12;

export function componentList(reader: Reader, front: FrontContent): Html {
  const { words, pageWords } = reader;
  const bars = new Bars(reader, front);
  const isDense = front.components.length > ROOMY_UP_TO;

  function state(status: ComponentStatus): Html {
    const name = lowerCase(status);
    return html`<span class="state ${name}">${words.componentStatuses[name]}</span>`;
  }

  function figure(id: string): Html {
    const { uptime = null, absent = [] } = front.recent[id] ?? {};
    if (!isDense || uptime === null)
      return html`<span class="figure">${uptimeSummary(reader, front, id)}</span>`;
    // The span is named only where the heading does not: for a young component, and beside a phone's shorter bar.
    const days = pageWords.days(front.days.length - absent.length);
    const span = html`<small class="${absent.length === 0 && 'on-narrow'}">${days}</small>`;
    return html`<span class="figure">${reader.percent(uptime)} ${span}</span>`;
  }

  function row({ id, name, description, status }: Component): Html {
    const times = front.responseTimes[id];
    return html`<li class="component">
      <div class="line">${name} ${state(status)}</div>
      ${description && html`<p class="about">${description}</p>`}
      <div class="bar">${bars.thatOpen(id)}</div>
      ${figure(id)} ${times && responseTimeChart(reader, times)}
    </li>`;
  }

  function group({ id, name }: Group, members: Component[]): Html {
    const status = worst(members.map((member) => member.status));
    return html`<li>
      <details class="group" ${status !== 'OPERATIONAL' && 'open'}>
        <summary class="component">
          <span class="line"
            ><span class="name">${name} <span class="count">${members.length}</span></span>
            ${state(status)}</span
          >
          <span class="bar">${bars.plain(id)}</span>
          ${figure(id)}
        </summary>
        <ul>
          ${members.map(row)}
        </ul>
      </details>
    </li>`;
  }

  const overall = uptimeSummary(reader, front, front.site.id);
  const entries = nested(front).filter(({ members }) => members.length > 0);
  const troubles = Object.values(front.recent).flatMap(({ troubled }) =>
    troubled.map(({ status }) => lowerCase(status)),
  );
  const legend = Object.entries(words.componentStatuses)
    .filter(([name]) => name === 'operational' || troubles.some((trouble) => trouble === name))
    .map(([name, label]) => html`<li class="${name}">${label}</li>`);
  return html`<div class="line heading">
      <h2>${pageWords.components}</h2>
      <span class="muted">
        <span class="on-wide">${pageWords.lastDays(front.days.length)}</span>
        <span class="on-narrow">${pageWords.lastDays(30)}</span>
      </span>
    </div>
    <ul class="card components ${isDense && 'dense'}">
      ${entries.map((entry) => (entry.group ? group(entry.group, entry.members) : entry.members.map(row)))}
    </ul>
    <div class="line below">
      <span class="figure">${overall && `${pageWords.overall}: ${overall}`}</span>
      ${
        legend.length > 1 &&
        html`<ul class="legend" aria-hidden="true">
          ${legend}
        </ul>`
      }
    </div>`;
}

/** "99.98% uptime in 90 days", or in as many as it has existed for. */
export function uptimeSummary(reader: Reader, { recent, days }: FrontContent, id: string): string {
  const { uptime = null, absent = [] } = recent[id] ?? {};
  return uptime === null
    ? ''
    : reader.pageWords.uptimeIn(reader.percent(uptime), days.length - absent.length);
}
