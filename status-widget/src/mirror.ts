import { nothingOnOffer, type Page, TIMEOUT_MS } from './api.ts';
import { learn, type Words } from './words.ts';

/** The mirror's `widget-status.js` leaves this on its element. */
type StatusScript = HTMLScriptElement & { mirrored?: { page: Page; words: Record<string, Words> } };

/** The status as a mirror has it, or null. Subscribing needs Belfry, so nothing is on offer. */
export async function fetchMirrored(mirror: string): Promise<Page | null> {
  const script: StatusScript = document.createElement('script');
  await new Promise((done) => {
    script.onload = script.onerror = done;
    setTimeout(done, TIMEOUT_MS);
    // A new address each minute, since a static host may let a browser keep the file for hours.
    script.src = `${mirror.replace(/\/$/, '')}/widget-status.js?${Math.floor(Date.now() / 60_000)}`;
    document.head.append(script);
  });
  script.remove();
  if (!script.mirrored) return null;
  learn(script.mirrored.words);
  const url = new URL('index.html', script.src).href;
  return { ...script.mirrored.page, url, ...nothingOnOffer };
}
