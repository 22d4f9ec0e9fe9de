import type { HistoryContent, Month, MonthContent } from '../../content/types.ts';
import { monthAfter, type MonthRange, yearsIn } from '../../months.ts';
import { type Html, html } from '../html.ts';
import type { Page } from '../page.ts';
import type { Reader } from '../reader.ts';
import { threadList } from './threads.ts';

export function historyPage({ site, months, range }: HistoryContent, reader: Reader): Page {
  const { pageWords } = reader;
  const sections = months.map(
    (month) =>
      html`<h2>${reader.date(month.month, 'month')}</h2>
        ${monthList(reader, month)}
        ${month.omitted > 0 && html`<p><a class="more" href="${reader.link(`history/${month.month}`)}">${pageWords.more(month.omitted)}</a></p>`}`,
  );
  const body = html`<header class="title"><h1>${pageWords.history}</h1></header>
    ${sections}
    <h2>${pageWords.allMonths}</h2>
    ${archive(reader, range)}`;
  return { title: pageWords.history, description: pageWords.historyOf(site.name), tab: 'history', body };
}

export function monthPage(content: MonthContent, reader: Reader): Page {
  const { site, month, omitted, hasEarlier, hasLater } = content;
  const { pageWords } = reader;
  const title = reader.date(month, 'month');
  const step = (rel: 'prev' | 'next', target: string): Html =>
    html`<a rel="${rel}" href="${reader.link(`history/${target}`)}">${reader.date(target, 'shortMonth')}</a>`;
  const body = html`<header class="title line">
      <h1>${title}</h1>
      <p class="pills">
        ${hasEarlier && step('prev', monthAfter(month, -1))} ${hasLater && step('next', monthAfter(month))}
      </p>
    </header>
    ${monthList(reader, content)} ${omitted > 0 && html`<p class="muted">${pageWords.more(omitted)}</p>`}`;
  return { title, description: pageWords.historyOf(site.name), tab: 'history', body };
}

function monthList(reader: Reader, { threads }: Month): Html {
  return threads.length > 0
    ? threadList(reader, threads)
    : html`<p class="card empty">${reader.pageWords.quietMonth}</p>`;
}

function archive(reader: Reader, range: MonthRange): Html {
  function link(month: string): Html {
    const label = reader.date(month, 'monthAlone');
    if (month < range.first || month > range.last) return html`<span></span>`;
    return html`<a href="${reader.link(`history/${month}`)}" aria-label="${label} ${month.slice(0, 4)}"
      >${label}</a
    >`;
  }
  const years = yearsIn(range).map(
    (year) =>
      html`<li>
        <strong>${year}</strong>
        <p class="pills">
          ${Array.from({ length: 12 }, (_, index) => link(monthAfter(`${year}-01`, index)))}
        </p>
      </li>`,
  );
  return html`<ul class="card archive">
    ${years}
  </ul>`;
}
