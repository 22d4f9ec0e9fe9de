export const en = {
  locale: 'en-GB',
  severity: 'Severity',
  status: 'Status',
  affected: 'Affected',
  started: 'Started',
  ended: 'Ended',
  duration: 'Duration',
  summary: 'Summary',
  impact: 'Impact',
  rootCause: 'Root cause',
  recommendedAction: 'Recommended action',
  earlierUpdates: 'Earlier updates',
  statusChanged: 'Status changed',
  componentsChanged: 'components changed status',
  previously: 'was',
  testTitle: 'Test message',
  testBody: 'This is a test. Since you can read it, notifications reach you here. There is nothing to do.',
  viewIncident: 'View incident',
  viewStatusPage: 'View status page',
  unsubscribe: 'Unsubscribe',
  severities: { critical: 'Critical', major: 'Major', minor: 'Minor', info: 'Info' },
  incidentStatuses: {
    investigating: 'Investigating',
    identified: 'Identified',
    monitoring: 'Monitoring',
    resolved: 'Resolved',
  },
  componentStatuses: {
    operational: 'Operational',
    degraded_performance: 'Degraded performance',
    partial_outage: 'Partial outage',
    major_outage: 'Major outage',
    under_maintenance: 'Under maintenance',
  },
  why: {
    subscriber: (site: string): string =>
      `You get this mail because you subscribed to status updates from ${site}.`,
    member: (site: string): string => `You get this mail because you are on the team of ${site}.`,
    list: (site: string): string =>
      `You get this mail because your address is on a notification list of ${site}.`,
    personal: (site: string): string => `You get this mail because someone entered your address at ${site}.`,
    test: (site: string): string => `You get this mail because someone on the team of ${site} sent a test.`,
  },
};

export type Words = typeof en;
