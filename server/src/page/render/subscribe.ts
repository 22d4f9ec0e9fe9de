import { type Html, html } from './html.ts';
import type { Reader } from './reader.ts';

/** The widget, if anything can be subscribed to. The link inside serves without JavaScript, and on a mirror. */
export function subscribeButton(reader: Reader, incident?: string): Html | null {
  const { site, language, pageWords } = reader;
  const { offers } = site;
  const form = incident
    ? offers.email && reader.form('subscribe', { incident })
    : (offers.email && reader.form('subscribe')) || (offers.webhooks && reader.form('webhook'));
  if (!form && !offers.pushKey) return null;
  return html`<belfry-subscribe
    project="${site.slug}"
    incident="${incident}"
    lang="${language}"
    service-worker="${site.belfryPath}/belfry-sw.js"
  >
    ${form && html`<a class="button ${incident && 'secondary'}" href="${form}">${incident ? pageWords.follow : pageWords.subscribe}</a>`}
  </belfry-subscribe>`;
}
