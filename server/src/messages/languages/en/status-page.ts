export const statusPage = {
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

export type StatusPageWords = typeof statusPage;
