import type { Project } from '../../generated/prisma/client.ts';
import type { Words } from '../../messages/languages/en/messages.ts';
import type { StatusPageWords } from '../../messages/languages/en/status-page.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import { formatTime } from '../../messages/time.ts';
import { type Html, html } from '../page.ts';

/** How a project's page speaks: in the words of its messages, and some of its own. */
export interface PageLocale {
  project: Project;
  language: string;
  words: Words;
  pageWords: StatusPageWords;
  time: (date: Date) => Html;
}

export function localeOf(project: Project, tag = project.language): PageLocale {
  const { language, words, statusPage } = nearestLanguage(tag);
  function time(date: Date): Html {
    const iso = date.toISOString();
    return html`<time datetime="${iso}">${formatTime(iso, project.timeZone, words.locale)}</time>`;
  }
  return { project, language, words, pageWords: statusPage, time };
}
