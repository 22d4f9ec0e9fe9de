import type { Project } from '../../generated/prisma/client.ts';
import { html } from '../page.ts';
import { widgetScript } from './layout.ts';
import { manifestLink } from './manifest.ts';
import type { StatusPage } from './page.ts';
import { localeOf } from './locale.ts';

/** What the bell opens on a site that does not host the service worker. */
export function pushWindow(
  project: Project,
  base: string,
  asked: { lang?: string; incident?: string },
): StatusPage {
  const { language, pageWords } = localeOf(project, asked.lang);
  const body = html`<div class="card">
    <h1>${pageWords.push}</h1>
    <p class="muted">${pageWords.title(project.name)}</p>
    <belfry-subscribe
      push-only
      project="${project.slug}"
      incident="${asked.incident}"
      lang="${language}"
      service-worker="${base}/belfry-sw.js"
    ></belfry-subscribe>
  </div>`;
  const head = html`${manifestLink(project, base)} ${widgetScript(base)}`;
  return { title: `${pageWords.push} · ${project.name}`, language, head, body };
}
