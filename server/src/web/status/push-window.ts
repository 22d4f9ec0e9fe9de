import { z } from 'zod';
import { nearestLanguage } from '../../messages/languages/index.ts';
import type { Site } from '../../page/content/types.ts';
import { html } from '../../page/render/html.ts';
import type { PlainPage } from '../page.ts';

const pushQuery = z.object({ lang: z.string().optional(), incident: z.guid().optional() }).catch({});

/** What the bell opens on a site that does not host the service worker. `base` is the path that Belfry is served below. */
export function pushWindow(site: Site, base: string, query: unknown): PlainPage {
  const asked = pushQuery.parse(query);
  const { language, statusPage: pageWords } = nearestLanguage(asked.lang ?? site.language);
  const root = `${base}/status/${site.slug}/`;
  return {
    title: `${pageWords.push} · ${site.name}`,
    language,
    owner: { name: site.name, brand: site.brand, pageWords, root, home: site.url },
    allowed: ["script-src 'self'", "connect-src 'self'", "manifest-src 'self'"],
    head: html`<link rel="manifest" href="${root}manifest.json" />
      <script src="${base}/widget.js" async></script>`,
    body: html`<div class="card">
      <h1>${pageWords.push}</h1>
      <belfry-subscribe
        push-only
        project="${site.slug}"
        incident="${asked.incident}"
        lang="${language}"
        service-worker="${base}/belfry-sw.js"
      ></belfry-subscribe>
    </div>`,
  };
}
