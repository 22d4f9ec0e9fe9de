import { createHash } from 'node:crypto';
import { Html } from '../page.ts';

/** Unlike a refresh by <meta>, it waits for news, spares an open dialog, and keeps the page when Belfry is down. */
const script = `{
  const { version } = document.currentScript.dataset;
  const refresh = async () => {
    const response = !document.hidden && (await fetch(location.href).catch(() => null));
    if (!response?.ok || (await response.text()).includes(version)) return;
    const widgets = [...document.querySelectorAll('belfry-subscribe')];
    if (!widgets.some(({ shadowRoot }) => shadowRoot?.querySelector('dialog[open]'))) location.reload();
  };
  setInterval(refresh, 60000);
  document.addEventListener('visibilitychange', refresh);
}`;

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}

/** What a Content-Security-Policy allows the script by. */
export const refreshSource = `'sha256-${sha256(script)}'`;

/** Reloads an open page once its body would be another. */
export function refreshScript(body: Html): Html {
  return new Html(`<script data-version="${sha256(body.markup)}">${script}</script>`);
}
