import { sha256 } from './document.ts';
import { Html, markupOf } from './html.ts';
import { timeStyle } from './reader.ts';

/** Everything here is a comfort. The page is whole without it. */
const script = `{
const { root, slug, hostname, src, locale, version } = document.currentScript.dataset;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const top = new URL(root || '.', location.href);
const isHosted = top.pathname.endsWith('/status/' + slug + '/') || location.hostname === hostname;
const go = (url) => location.replace(url);

// Links in older messages name a place on the front page.
const followOldLink = () => {
  const [, id] = /^#(?:incident|maintenance)-([0-9a-f-]{36})$/.exec(location.hash) ?? [];
  const isOld = id && !location.pathname.includes(id) && !document.querySelector('article' + location.hash);
  if (isOld) go(new URL('incidents/' + id + '.html', top));
  return isOld;
};
addEventListener('hashchange', followOldLink);

// Belfry answers in the visitor's language. A static host cannot.
if (!followOldLink() && !isHosted && !location.pathname.endsWith('.html')) {
  const pages = all('link[hreflang]');
  const page = navigator.languages.map((tag) => pages.find(({ hreflang }) => hreflang === tag.split('-')[0])).find(Boolean);
  if (page && page.hreflang !== document.documentElement.lang) go(page.href + location.hash);
}

if (isHosted && document.querySelector('belfry-subscribe'))
  document.head.append(Object.assign(document.createElement('script'), { src }));

const ownLocale = navigator.languages.find((tag) => tag.startsWith(document.documentElement.lang + '-')) ?? locale;
const times = new Intl.DateTimeFormat(ownLocale, ${JSON.stringify(timeStyle)});
const localize = (within) => all('time', within).forEach((time) => (time.textContent = times.format(new Date(time.dateTime))));
localize(document);
for (const span of all('.window')) span.textContent = times.formatRange(...all('time', span).map(({ dateTime }) => new Date(dateTime)));
for (const zone of all('.zone')) zone.textContent = times.resolvedOptions().timeZone;

// A saved copy of the page, or a tab that stays open, outlasts a promise.
const dropPromises = () => all('.promise time').forEach((time) => new Date(time.dateTime) > Date.now() || time.parentElement.remove());
dropPromises();
setInterval(dropPromises, 10000);

const closeDays = (except) => all('.day[open]').forEach((day) => day === except || (day.open = false));
addEventListener('click', ({ target }) => closeDays(target.closest('.day')));
addEventListener('keydown', (event) => {
  const day = event.target.closest('.day');
  if (event.key === 'Escape') closeDays(), day?.firstElementChild.focus();
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!day || !step || event.altKey || event.metaKey) return;
  const days = all('.day', day.parentElement).filter(({ offsetWidth }) => offsetWidth);
  const next = days[days.indexOf(day) + step];
  if (next) (next.open = day.open), next.firstElementChild.focus();
});

// What the visitor has opened or folded outlasts a reload. The browser itself keeps the scroll position.
const folds = all('details').map((fold) => ({
  fold,
  wasOpen: fold.open,
  name: [fold.closest('li')?.querySelector('.line')?.firstChild, fold.querySelector(':scope > div > strong')].map((label) => label?.textContent).join(),
}));
for (const { fold, name } of folds) fold.open = history.state?.[name] ?? fold.open;
if (history.state) history.replaceState(null, '');
const reload = () => {
  const changed = folds.filter(({ fold, wasOpen }) => fold.open !== wasOpen);
  history.replaceState(Object.fromEntries(changed.map(({ fold, name }) => [name, fold.open])), '');
  location.reload();
};

// Charts move on all day, and are no news. The version leaves them out.
const redrawCharts = (markup) => {
  const charts = all('figure.response');
  const fresh = charts.length ? all('figure.response', new DOMParser().parseFromString(markup, 'text/html')) : [];
  fresh.forEach((chart, index) => (localize(chart), charts[index].replaceWith(chart)));
};

// Unlike a refresh by <meta>, this waits for news, spares what is open, and keeps the page when its host is down.
const refresh = async () => {
  const response = !document.hidden && (await fetch(location.href, { cache: 'no-cache' }).catch(() => null));
  if (!response?.ok) return;
  const markup = await response.text();
  if (markup.includes(version)) return redrawCharts(markup);
  const isBusy = all('belfry-subscribe').some(({ shadowRoot }) => shadowRoot?.querySelector('dialog[open]'));
  if (!isBusy) reload();
};
setInterval(refresh, 60000);
document.addEventListener('visibilitychange', refresh);
}`.replace(/^\s*(\/\/.*)?\n|^ +/gm, '');

/** What the policy must allow for this script and the widget. */
export const scriptsAllowed = [
  `script-src 'self' 'sha256-${sha256(script)}'`,
  "connect-src 'self'",
  "manifest-src 'self'",
];

export function pageScript(
  data: Record<'root' | 'slug' | 'hostname' | 'src' | 'locale' | 'version', string>,
): Html {
  const attributes = Object.entries(data).map(([name, value]) => ` data-${name}="${markupOf(value)}"`);
  return new Html(`<script${attributes.join('')}>${script}</script>`);
}
