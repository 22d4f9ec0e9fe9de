import type { Page } from './api.ts';
import { h } from './dom.ts';
import type { Words } from './words.ts';

const MAINTENANCE_NOTICE_MS = 7 * 24 * 60 * 60_000;

/** `page` is undefined until the first answer, and null while the status is unknown. */
export function statusBadge(page: Page | null | undefined, words: Words, language: string): HTMLElement {
  if (!page)
    return h('span', { class: 'status', part: 'status' }, page === null ? words.UNKNOWN : words.loading);
  return h(
    'a',
    { class: page.asOf ? 'status' : `status ${page.indicator}`, part: 'status', href: page.url },
    h(
      'span',
      {},
      words[page.status],
      page.asOf && h('small', { part: 'as-of' }, `${words.asOf} ${timeOf(page.asOf, language)}`),
      page.notice && h('small', { part: 'notice' }, page.notice),
      promise(page, words, language),
      page.status === 'OPERATIONAL' && maintenanceNotice(page, words, language),
    ),
  );
}

function timeOf(time: string, language: string): string {
  return new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}

/** The earliest that lies ahead. A mirror's copy may hold one that has passed. */
function promise({ incidents }: Page, words: Words, language: string): HTMLElement | null {
  const [next] = incidents
    .flatMap(({ nextUpdateBy }) => nextUpdateBy ?? [])
    .filter((time) => Date.parse(time) > Date.now())
    .sort();
  return next ? h('small', { part: 'promise' }, `${words.nextUpdateBy} ${timeOf(next, language)}`) : null;
}

function maintenanceNotice(
  { maintenance: [next] }: Page,
  words: Words,
  language: string,
): HTMLElement | null {
  if (!next || Date.parse(next.startsAt) - Date.now() > MAINTENANCE_NOTICE_MS) return null;
  const day = new Date(next.startsAt).toLocaleDateString(language, { day: 'numeric', month: 'short' });
  return h('small', { title: next.title }, `${words.planned} ${day}`);
}
