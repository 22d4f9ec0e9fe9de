import type { Project } from '../../generated/prisma/client.ts';
import { type Html, html } from '../page.ts';
import { localeOf } from './locale.ts';

/** iOS offers web push only to a page that has a manifest, once it is on the Home Screen. */
export function manifestOf(project: Project, base: string): object {
  const { language, pageWords } = localeOf(project);
  return {
    name: pageWords.title(project.name),
    short_name: project.name,
    lang: language,
    start_url: `${base}/status/${project.slug}`,
    scope: '/',
    display: 'standalone',
  };
}

export function manifestLink({ slug }: Project, base: string): Html {
  return html`<link rel="manifest" href="${base}/status/${slug}/manifest.json" />`;
}
