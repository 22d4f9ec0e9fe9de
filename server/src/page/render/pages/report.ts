import type { UptimeView } from '../../../events/views.ts';
import { formatDays } from '../../../messages/time.ts';
import type { ReportContent } from '../../content/types.ts';
import { facts } from '../facts.ts';
import { type Html, html } from '../html.ts';
import type { Page } from '../page.ts';
import type { Reader } from '../reader.ts';

export function reportPage({ site, publishedAt, figures, replacedBy }: ReportContent, reader: Reader): Page {
  const { words, pageWords } = reader;
  const { from, to, timeZone, incidentCount, meanSecondsToResolve } = figures;
  const period = formatDays(from, to, timeZone, words.locale);
  const body = html`<header class="title">
      <p class="tags"><span class="tag plain">${words.report}</span></p>
      <h1>${period}</h1>
    </header>
    ${replacedBy && html`<p class="notice stale">${pageWords.reissued} <a href="${reader.link(`reports/${replacedBy}`)}">${pageWords.viewReissue}</a></p>`}
    ${facts([
      [words.incidents, String(incidentCount)],
      [words.timeToResolve, meanSecondsToResolve !== null && reader.duration(meanSecondsToResolve)],
      [pageWords.published, reader.time(publishedAt)],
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

function table(
  reader: Reader,
  { components, groups = [], overall, timeZone }: ReportContent['figures'],
): Html {
  const { words, pageWords } = reader;
  // With all the decimals that were published, since a target may lie between two hundredths.
  const percents = new Intl.NumberFormat(words.locale, { style: 'percent', maximumFractionDigits: 4 });
  const hasTargets = components.some(({ target }) => target !== null);
  const verdict = (uptime: number, target: number): Html =>
    html`${percents.format(target / 100)}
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
  function row(name: string, figures: UptimeView & { incidentCount?: number; target?: number | null }): Html {
    const { uptime, downSeconds, covered, incidentCount, target = null } = figures;
    const span = covered && formatDays(covered.from, covered.to, timeZone, words.locale);
    return html`<tr class="${incidentCount === undefined && 'total'}">
      <th scope="row">${name} ${span && html`<p class="about">${span}</p>`}</th>
      <td>${percents.format(uptime / 100)}</td>
      <td>${downSeconds > 0 ? reader.duration(downSeconds) : '–'}</td>
      <td>${incidentCount}</td>
      ${hasTargets && html`<td>${target !== null && verdict(uptime, target)}</td>`}
    </tr>`;
  }
  const rows = [
    overall && components.length > 1 && row(pageWords.overall, overall),
    [...groups, ...components].map((each) => row(each.name, each)),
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
