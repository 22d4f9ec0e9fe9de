import type { Words } from './en.ts';

export const de: Words = {
  locale: 'de-DE',
  severity: 'Schweregrad',
  status: 'Status',
  affected: 'Betroffen',
  started: 'Beginn',
  ended: 'Ende',
  duration: 'Dauer',
  summary: 'Zusammenfassung',
  impact: 'Auswirkung',
  rootCause: 'Ursache',
  recommendedAction: 'Empfohlene Maßnahme',
  earlierUpdates: 'Frühere Meldungen',
  statusChanged: 'Status geändert',
  componentsChanged: 'Komponenten mit neuem Status',
  previously: 'zuvor',
  testTitle: 'Testnachricht',
  testBody:
    'Dies ist ein Test. Da Sie ihn lesen können, kommen Benachrichtigungen hier an. Sie müssen nichts tun.',
  viewIncident: 'Störung ansehen',
  viewStatusPage: 'Statusseite ansehen',
  unsubscribe: 'Abmelden',
  severities: { critical: 'Kritisch', major: 'Schwer', minor: 'Gering', info: 'Info' },
  incidentStatuses: {
    investigating: 'Wird untersucht',
    identified: 'Ursache erkannt',
    monitoring: 'Wird beobachtet',
    resolved: 'Behoben',
  },
  componentStatuses: {
    operational: 'In Betrieb',
    degraded_performance: 'Eingeschränkte Leistung',
    partial_outage: 'Teilausfall',
    major_outage: 'Schwerer Ausfall',
    under_maintenance: 'In Wartung',
  },
  why: {
    subscriber: (site) => `Sie erhalten diese E-Mail, weil Sie Statusmeldungen von ${site} abonniert haben.`,
    member: (site) => `Sie erhalten diese E-Mail, weil Sie zum Team von ${site} gehören.`,
    list: (site) => `Sie erhalten diese E-Mail, weil Ihre Adresse auf einem Verteiler von ${site} steht.`,
    personal: (site) => `Sie erhalten diese E-Mail, weil Ihre Adresse bei ${site} eingegeben wurde.`,
    test: (site) =>
      `Sie erhalten diese E-Mail, weil jemand aus dem Team von ${site} einen Test gesendet hat.`,
  },
};
