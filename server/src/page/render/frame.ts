import { languages } from '../../messages/languages/index.ts';
import { type Branding, favicon, footer, masthead } from './branding.ts';
import { sha256, writeDocument } from './document.ts';
import type { RenderOptions } from './file.ts';
import { type Fragment, type Html, html } from './html.ts';
import { siteCss } from './look/site.ts';
import type { Page } from './page.ts';
import { withoutCharts } from './pages/response-time.ts';
import type { Reader } from './reader.ts';
import { pageScript, scriptsAllowed } from './script.ts';
import { subscribeButton } from './subscribe.ts';

/** Puts the site's head, tabs and footer around the page of this name. */
export function framed(
  name: string,
  page: Page,
  reader: Reader,
  options: RenderOptions,
): ReturnType<typeof writeDocument> {
  const { site, root, language, words, pageWords } = reader;
  const branding: Branding = { name: site.name, brand: site.brand, pageWords, root };
  const siteTitle = pageWords.title(site.name);
  const body = html`${masthead(branding, reader.link('index'), [tabs(reader, name, page), subscribeButton(reader)])}
    <main>${warnings(reader, options)} ${page.body}</main>
    ${footer(branding, siteLinks(reader, name, options))}`;
  const script = pageScript({
    root,
    slug: site.slug,
    hostname: site.hostname ?? '',
    src: `${site.belfryPath}/widget.js`,
    locale: words.locale,
    version: sha256(withoutCharts(body.markup)),
  });
  return writeDocument({
    language,
    title: page.title ? `${page.title} · ${siteTitle}` : siteTitle,
    brand: site.brand,
    css: siteCss,
    allowed: scriptsAllowed,
    head: [favicon(branding), linkPreview(reader, name, page), alternatives(reader, name, options)],
    body: html`${body}${script}`,
  });
}

function tabs(reader: Reader, name: string, { tab }: Page): Html {
  const { words, pageWords } = reader;
  const labels = { index: words.status, history: pageWords.history, uptime: pageWords.uptimeTitle };
  const links = Object.entries(labels).map(([target, label]) => {
    const current = target === name ? 'page' : String(target === tab);
    return html`<a href="${reader.link(target)}" aria-current="${current}">${label}</a>`;
  });
  return html`<nav class="tabs" aria-label="${pageWords.pages}">${links}</nav>`;
}

function warnings(reader: Reader, { notice, asOf }: RenderOptions): Fragment {
  const { pageWords } = reader;
  return [
    notice && html`<p class="notice"><strong>${pageWords.notice}</strong> <span>${notice}</span></p>`,
    asOf &&
      html`<p class="notice stale">
        <strong>${pageWords.asOf} ${reader.time(asOf)}</strong> <span>${pageWords.stale}</span>
      </p>`,
  ];
}

function siteLinks(reader: Reader, name: string, { isPersonal, isForCustomer }: RenderOptions): Html {
  const { site, root, words, pageWords } = reader;
  const feed = (file: string): string => (isForCustomer ? reader.form('account') : root + file);
  const choices = [...languages].map(
    ([language, { statusPage }]) =>
      html`<a
        href="${reader.link(name, language)}"
        lang="${language}"
        aria-current="${String(language === reader.language)}"
        >${statusPage.languageName}</a
      >`,
  );
  return html`<div class="line">
    <p class="links">
      <a href="${feed('feed.atom')}">${pageWords.feed}</a>
      <a href="${feed('history.rss')}">RSS</a>
      <a href="${feed('maintenance.ics')}">${pageWords.calendar}</a>
      <a href="${reader.form('unsubscribe')}">${words.unsubscribe}</a>
      <a href="${reader.form('myData')}">${pageWords.myData}</a>
      ${isPersonal && html`<a href="${reader.form('account')}">${pageWords.account}</a>`}
      ${!isPersonal && site.hasCustomerGroups && html`<a href="${reader.form('signIn')}">${pageWords.signIn}</a>`}
    </p>
    <p class="links">
      <span>${pageWords.timeZone}: <span class="zone">${site.timeZone}</span></span>
      ${choices}
    </p>
  </div>`;
}

function linkPreview(
  { site, pageWords }: Reader,
  name: string,
  { title, description, isUnlisted }: Page,
): Html {
  const url = name === 'index' ? site.hostedUrl : `${site.hostedUrl}/${name}`;
  const siteTitle = pageWords.title(site.name);
  const picture = site.brand.logo ?? site.brand.favicon;
  return html`<meta name="description" content="${description}" />
    <meta property="og:type" content="${name.startsWith('incidents/') ? 'article' : 'website'}" />
    <meta property="og:site_name" content="${siteTitle}" />
    <meta property="og:title" content="${title ?? siteTitle}" />
    <meta property="og:description" content="${description}" />
    <meta property="og:url" content="${url}" />
    ${picture && html`<meta property="og:image" content="${site.hostedUrl}/${picture.path}" />`}
    <meta name="twitter:card" content="summary" />
    ${isUnlisted ? html`<meta name="robots" content="noindex" />` : html`<link rel="canonical" href="${url}" />`}`;
}

function alternatives(reader: Reader, name: string, { isPersonal }: RenderOptions): Html {
  const { root, site, pageWords } = reader;
  const title = pageWords.title(site.name);
  const feeds = html`<link
      rel="alternate"
      type="application/atom+xml"
      title="${title}"
      href="${root}feed.atom"
    />
    <link rel="alternate" type="application/rss+xml" title="${title}" href="${root}history.rss" />`;
  // A feed reader has no session, so it would get a stranger's feed, or none.
  return html`${!isPersonal && feeds}
    ${[...languages.keys()].map((language) => html`<link rel="alternate" hreflang="${language}" href="${reader.link(name, language)}" />`)}
    <link rel="manifest" href="${root}manifest.json" ${isPersonal && html`crossorigin="use-credentials"`} />`;
}
