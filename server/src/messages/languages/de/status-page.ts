import type { StatusPageWords } from '../en/status-page.ts';

export const statusPage: StatusPageWords = {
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
