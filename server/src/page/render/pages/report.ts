import type { UptimeView } from '../../../events/views.ts';
import { formatDays } from '../../../messages/time.ts';
import type { ReportContent } from '../../content/types.ts';
import { facts } from '../facts.ts';
import { type Html, html } from '../html.ts';
import type { Page } from '../page.ts';
import type { Reader } from '../reader.ts';

export function reportPage({ site, publishedAt, figures, replacedBy }: ReportContent, reader: Reader): Page {
  const { words, pageWords } = reader;
  const { from, to, timeZone, overall, incidentCount, meanSecondsToResolve } = figures;
  const period = formatDays(from, to, timeZone, words.locale);
  const body = html`<header class="title">
      <p class="tags"><span class="tag plain">${words.report}</span></p>
      <h1>${period}</h1>
      <p class="meta"><span>${pageWords.published} ${reader.time(publishedAt)}</span></p>
    </header>
    ${replacedBy && html`<p class="notice stale">${pageWords.reissued} <a href="${reader.link(`reports/${replacedBy}`)}">${pageWords.viewReissue}</a></p>`}
    ${facts([
      [pageWords.uptimeTitle, overall && exactPercent(reader, overall.uptime)],
      [words.incidents, String(incidentCount)],
      [words.timeToResolve, meanSecondsToResolve !== null && reader.duration(meanSecondsToResolve)],
    ])}
    ${figures.components.length > 0 && table(reader, figures)}
    <h2>${words.counting}</h2>
    <p class="muted">${words.countingRule} ${pageWords.calendarOf(timeZone)}</p>`;
  return {
    title: `${words.report}, ${period}`,
    description: pageWords.uptimeOf(site.name),
    tab: 'uptime',
    body,
  };
}

/** With all the decimals that were published, since a target may lie between two hundredths. */
function exactPercent({ words }: Reader, value: number): string {
  return (value / 100).toLocaleString(words.locale, { style: 'percent', maximumFractionDigits: 4 });
}

function table(
  reader: Reader,
  { components, groups = [], overall, incidentCount, timeZone }: ReportContent['figures'],
): Html {
  const { words, pageWords } = reader;
  const hasTargets = components.some(({ target }) => target !== null);
  const verdict = (uptime: number, target: number): Html =>
    html`${exactPercent(reader, target)}
      <span class="tag ${uptime >= target ? 'none' : 'critical'}"
        >${uptime >= target ? words.met : words.missed}</span
      >`;

  const heads = [
    pageWords.component,
    pageWords.uptimeTitle,
    words.downtime,
    words.incidents,
    ...(hasTargets ? [words.target] : []),
  ];
  function row(
    name: string,
    figures: UptimeView & { incidentCount?: number; target?: number | null },
    isTotal = false,
  ): Html {
    const { uptime, downSeconds, covered, incidentCount, target = null } = figures;
    const span = covered && formatDays(covered.from, covered.to, timeZone, words.locale);
    return html`<tr class="${isTotal && 'total'}">
      <th scope="row">${name} ${span && html`<p class="about">${span}</p>`}</th>
      <td>${exactPercent(reader, uptime)}</td>
      <td>${downSeconds > 0 ? reader.duration(downSeconds) : '–'}</td>
      <td>${incidentCount}</td>
      ${hasTargets && html`<td>${target !== null && verdict(uptime, target)}</td>`}
    </tr>`;
  }
  const rows = [
    overall && components.length > 1 && row(pageWords.overall, { ...overall, incidentCount }, true),
    groups.map((group) => row(group.name, group, true)),
    components.map((component) => row(component.name, component)),
  ];
  return html`<div class="card scroll figures" tabindex="0" role="group" aria-label="${words.report}">
    <table>
      <thead>
        <tr>
          ${heads.map((head) => html`<th scope="col">${head}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}
