import { signUpForms } from '../../audience/subscribers/sign-up-settings.ts';
import { type Html, html } from './html.ts';
import type { Reader } from './reader.ts';

/** Following one incident is for people. */
const FOLLOWING_FORMS = ['subscribe', 'sms'] as const;

/** The widget, if anything can be subscribed to. The link inside serves without JavaScript, and on a mirror. */
export function subscribeButton(reader: Reader, incident?: string): Html | null {
  const { site, language, pageWords } = reader;
  const { offers } = site;
  const first = (incident ? FOLLOWING_FORMS : signUpForms).find((name) => offers[name]);
  const form = first && reader.form(first, incident ? { incident } : {});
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
