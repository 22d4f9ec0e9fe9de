import type { FrontContent } from '../../content/types.ts';
import type { RenderOptions } from '../file.ts';
import { type Fragment, type Html, html } from '../html.ts';
import { headline, overall, underWay } from '../overall.ts';
import type { Page } from '../page.ts';
import type { Reader } from '../reader.ts';
import { componentList, uptimeSummary } from './components.ts';
import { threadCard, threadList } from './threads.ts';

/** Further ones are rows, so that the components stay within reach. */
const CARDS = { open: 10, planned: 3 };

export function frontPage(front: FrontContent, reader: Reader, { asOf }: RenderOptions): Page {
  const { site, open, moreOpen, planned, components, resolved, pastMaintenance } = front;
  const { words, pageWords } = reader;
  const status = overall(front);
  const affected = affectedNames(front, reader);
  const omitted = moreOpen.reduce((sum, { count }) => sum + count, 0);
  const toHistory = (label: string): Html =>
    html`<p><a class="more" href="${reader.link('history')}">${label}</a></p>`;

  const body = html`<div class="unseen"><h1>${pageWords.title(site.name)}</h1></div>
    <div class="banner ${asOf && status.indicator === 'none' ? 'unknown' : status.indicator}">
      <div>
        <p class="headline">${headline(reader, status)}</p>
        <p>${affected ?? (status.indicator === 'none' && uptimeSummary(reader, front, site.id))}</p>
      </div>
    </div>
    ${site.brand.introduction && html`<div class="introduction">${reader.prose(site.brand.introduction, 2)}</div>`}
    ${section(pageWords.openIncidents, open, [cardsThenRows(reader, open, CARDS.open), omitted > 0 && toHistory(pageWords.moreOpen(omitted))])}
    ${section(words.maintenance, planned, cardsThenRows(reader, planned, CARDS.planned))}
    ${components.length > 0 && componentList(reader, front)}
    <h2>${pageWords.pastIncidents}</h2>
    ${resolved.length > 0 ? threadList(reader, resolved) : html`<p class="card empty">${pageWords.noIncidents}</p>`}
    ${section(pageWords.pastMaintenance, pastMaintenance, threadList(reader, pastMaintenance))}
    ${toHistory(pageWords.allHistory)}`;
  return {
    title: null,
    description: [headline(reader, status), affected].filter(Boolean).join('. '),
    tab: 'index',
    body,
  };
}

/** The components in trouble. Without any, the titles of what is going on. */
function affectedNames(front: FrontContent, reader: Reader): string | null {
  const troubled = front.components.filter(({ status }) => status !== 'OPERATIONAL');
  if (troubled.length > 0) return `${reader.words.affected}: ${reader.names(troubled, 6)}`;
  const titles = underWay(front).map(({ title }) => ({ name: title }));
  return reader.names(titles, 1) || null;
}

function section(heading: string, items: unknown[], content: Fragment): Html | false {
  return (
    items.length > 0 &&
    html`<h2>${heading}</h2>
      ${content}`
  );
}

function cardsThenRows(reader: Reader, threads: FrontContent['open' | 'planned'], cards: number): Fragment {
  return [
    threads.slice(0, cards).map((thread) => threadCard(reader, thread)),
    threads.length > cards && threadList(reader, threads.slice(cards)),
  ];
}
