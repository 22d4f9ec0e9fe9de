import { formatDays } from '../../../messages/time.ts';
import type { UptimeContent, UptimeRow } from '../../content/types.ts';
import { type Html, html } from '../html.ts';
import type { Page } from '../page.ts';
import type { Reader } from '../reader.ts';

/** The least uptime that gets each colour. */
const tones = [
  [100, 'flawless'],
  [99.9, 'none'],
  [99, 'minor'],
  [95, 'major'],
  [0, 'critical'],
] as const;

export function uptimePage(content: UptimeContent, reader: Reader): Page {
  const { site, year, years, rows, reports } = content;
  const { words, pageWords } = reader;
  const title = year ? `${pageWords.uptimeTitle} ${year}` : pageWords.uptimeTitle;
  const period = (target: number | null): Html =>
    html`<a
      href="${reader.link(target ? `uptime/${target}` : 'uptime')}"
      aria-current="${String(target === year)}"
      >${target ?? pageWords.lastYear}</a
    >`;
  const reportLinks = reports.map(
    ({ id, from, to, timeZone }) =>
      html`<a href="${reader.link(`reports/${id}`)}">${formatDays(from, to, timeZone, words.locale)}</a>`,
  );

  const body = html`<header class="title line">
      <h1>${title}</h1>
      ${years.length > 1 && html`<p class="pills">${[null, ...years].map(period)}</p>`}
    </header>
    ${rows.length > 0 ? table(reader, content, title) : html`<p class="card empty">${pageWords.noUptime}</p>`}
    ${
      reports.length > 0 &&
      html`<h2>${pageWords.reports}</h2>
        <p class="pills">${reportLinks}</p>`
    }
    <h2>${words.counting}</h2>
    <p class="muted">${pageWords.countingRule} ${pageWords.calendarOf(site.timeZone)}</p>`;
  return { title, description: pageWords.uptimeOf(site.name), tab: 'uptime', body };
}

function table(reader: Reader, { months, rows }: UptimeContent, label: string): Html {
  const { pageWords } = reader;
  function cell(figures: UptimeRow['months'][number]): Html {
    if (!figures) return html`<td class="muted">–</td>`;
    const { uptime, downSeconds } = figures;
    const [, tone] = tones.find(([least]) => uptime >= least) ?? [];
    const down = downSeconds > 0 && pageWords.downFor(reader.duration(downSeconds));
    return html`<td><span class="score ${tone}" title="${down}">${reader.percent(uptime)}</span></td>`;
  }
  const row = ({ kind, name, groupId, archived, months }: UptimeRow): Html =>
    html`<tr class="${kind === 'component' ? groupId && 'member' : 'total'}">
      <th scope="row">
        ${kind === 'project' ? pageWords.overall : name}
        ${archived && html`<span class="tag plain">${pageWords.archived}</span>`}
      </th>
      ${months.map(cell)}
    </tr>`;
  const heads = months.map(
    (month) =>
      html`<th scope="col">
        <a href="${reader.link(`history/${month}`)}">${reader.date(month, 'shortMonth')}</a>
      </th>`,
  );
  return html`<div class="card scroll figures months" tabindex="0" role="group" aria-label="${label}">
    <table>
      <thead>
        <tr>
          <th scope="col">${pageWords.component}</th>
          ${heads}
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
  </div>`;
}
