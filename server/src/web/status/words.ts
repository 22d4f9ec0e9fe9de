import type { Project } from '../../generated/prisma/client.ts';
import type { Words } from '../../messages/languages/en.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import { formatTime } from '../../messages/time.ts';
import { type Html, html } from '../page.ts';

const en = {
  title: (name: string): string => `${name} status`,
  allWell: 'All systems operational',
  incidentUnderWay: 'Incident in progress',
  openIncidents: 'Open incidents',
  components: 'Components',
  pastIncidents: 'Past incidents',
  noIncidents: 'None so far.',
  pastMaintenance: 'Past maintenance',
  calendar: 'Maintenance calendar',
  lastDays: (days: number): string => `Last ${days} days`,
  uptime: (percent: string): string => `${percent} uptime`,
  subscribe: 'Subscribe',
  follow: 'Follow this incident',
  feed: 'Atom feed',
  myData: 'My data',
  push: 'Browser notifications',
};

const de: typeof en = {
  title: (name) => `Status von ${name}`,
  allWell: 'Alle Systeme in Betrieb',
  incidentUnderWay: 'Aktuelle Störung',
  openIncidents: 'Aktuelle Störungen',
  components: 'Komponenten',
  pastIncidents: 'Frühere Störungen',
  noIncidents: 'Bisher keine.',
  pastMaintenance: 'Frühere Wartungen',
  calendar: 'Wartungskalender',
  lastDays: (days) => `Letzte ${days} Tage`,
  uptime: (percent) => `${percent} verfügbar`,
  subscribe: 'Abonnieren',
  follow: 'Dieser Störung folgen',
  feed: 'Atom-Feed',
  myData: 'Meine Daten',
  push: 'Browser-Mitteilungen',
};

/** How a project's page speaks: in the words of its messages, and some of its own. */
export interface PageLocale {
  project: Project;
  language: string;
  words: Words;
  pageWords: typeof en;
  time: (date: Date) => Html;
}

export function localeOf(project: Project, tag = project.language): PageLocale {
  const { language, words } = nearestLanguage(tag);
  function time(date: Date): Html {
    const iso = date.toISOString();
    return html`<time datetime="${iso}">${formatTime(iso, project.timeZone, words.locale)}</time>`;
  }
  return { project, language, words, pageWords: language === 'de' ? de : en, time };
}
