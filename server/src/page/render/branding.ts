import type { Brand } from '../../brand/brand.ts';
import type { StatusPageWords } from '../../messages/languages/en/status-page.ts';
import { type Fragment, type Html, html } from './html.ts';
import { markdown } from './markdown.ts';

/** What the site's pages and the subscribers' forms need to look like one project's. */
export interface Branding {
  name: string;
  brand: Brand;
  pageWords: StatusPageWords;
  /** Leads to the top of the site, where the uploads are. */
  root: string;
}

/** Without one of its own, a page names a dot, so that no browser asks the host for /favicon.ico. */
export function favicon({ brand, root }: Branding): Html {
  const dot = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><circle cx="8" cy="8" r="7" fill="${brand.accent.light.fill}"/></svg>`;
  const href = brand.favicon ? root + brand.favicon.path : `data:image/svg+xml,${encodeURIComponent(dot)}`;
  return html`<link rel="icon" href="${href}" />`;
}

export function masthead(
  { name, brand: { logo, darkLogo }, root }: Branding,
  home: string,
  rest?: Fragment,
): Html {
  const picture =
    logo &&
    html`<picture class="${!darkLogo && 'plated'}">
      ${darkLogo && html`<source media="(prefers-color-scheme: dark)" srcset="${root}${darkLogo.path}" width="${darkLogo.width}" height="${darkLogo.height}" />`}
      <img src="${root}${logo.path}" width="${logo.width}" height="${logo.height}" alt="${name}" />
    </picture>`;
  return html`<header class="masthead"><a class="logo" href="${home}">${picture ?? name}</a>${rest}</header>`;
}

export function footer({ brand, pageWords, root }: Branding, rest?: Fragment): Html {
  const { siteUrl, supportUrl, footer: text } = brand;
  return html`<footer class="footer">
    ${
      (siteUrl ?? supportUrl) &&
      html`<p class="links own">
        ${siteUrl && html`<a href="${siteUrl}">${new URL(siteUrl).hostname.replace(/^www\./, '')}</a>`}
        ${supportUrl && html`<a href="${supportUrl}">${pageWords.support}</a>`}
      </p>`
    }
    ${text && html`<div class="prose">${markdown(text, { root, heading: 2, tableLabel: pageWords.table })}</div>`}
    ${rest}
  </footer>`;
}
