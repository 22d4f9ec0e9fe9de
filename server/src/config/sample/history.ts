import { DateTime } from 'luxon';
import type { ComponentStatus, IncidentStatus, Severity } from '../../generated/prisma/client.ts';
import { DAY_MS, MINUTE_MS } from '../../platform/time.ts';
import type { Change } from '../../status/change.ts';
import { openIncident } from '../../status/incidents/open.ts';
import { publishPostmortem } from '../../status/incidents/postmortem.ts';
import { updateIncident } from '../../status/incidents/update.ts';
import { scheduleMaintenance } from '../../status/maintenance/schedule.ts';

interface PastIncident {
  /** Days from today, and the time of day. */
  start: [days: number, hour: number, minute: number];
  title: string;
  severity: Severity;
  affects: Record<string, ComponentStatus>;
  body: string;
  updates: [minutesIn: number, status: IncidentStatus, body: string][];
  postmortem?: string;
}

const postmortem = `For 47 minutes, the API refused most requests and nobody could check out. No data was lost. We are sorry.

## What happened

The primary database ran out of disk space. The standby should have taken over within a minute, but it was too far behind to be promoted.

| Minute | Event |
| --- | --- |
| 0 | The disk fills up, and writes begin to fail. |
| 12 | We find the cause, and enlarge the disk. |
| 47 | Requests succeed again. |

## What we are changing

- We are alerted when a disk is 70% full.
- We rehearse the failover every month.`;

const incidents: PastIncident[] = [
  {
    start: [-78, 9, 12],
    title: 'Search results are slow',
    severity: 'MINOR',
    affects: { search: 'DEGRADED_PERFORMANCE' },
    body: 'Some searches take up to ten seconds. We are looking into it.',
    updates: [[95, 'RESOLVED', 'An index was being rebuilt at the busiest hour. Search is quick again.']],
  },
  {
    start: [-52, 14, 3],
    title: 'API and checkout are unavailable',
    severity: 'CRITICAL',
    affects: { database: 'MAJOR_OUTAGE', api: 'MAJOR_OUTAGE', checkout: 'MAJOR_OUTAGE' },
    body: 'Most API requests are failing, and orders cannot be placed. We are working on it.',
    updates: [
      [12, 'IDENTIFIED', 'The primary database has run out of disk space. We are enlarging the disk.'],
      [47, 'RESOLVED', 'Requests and orders succeed again. We will publish a postmortem.'],
    ],
    postmortem,
  },
  {
    start: [-31, 6, 40],
    title: 'Invoices are arriving late',
    severity: 'MINOR',
    affects: { invoices: 'DEGRADED_PERFORMANCE' },
    body: 'Invoices are being sent about two hours late. None is lost.',
    updates: [[210, 'RESOLVED', 'Every delayed invoice has been sent.']],
  },
  {
    start: [-17, 18, 25],
    title: 'Some card payments are declined',
    severity: 'MAJOR',
    affects: { checkout: 'PARTIAL_OUTAGE' },
    body: 'About one in ten card payments is wrongly declined. Other ways to pay are working.',
    updates: [[38, 'RESOLVED', 'Our payment provider has fixed the fault. Nobody was charged twice.']],
  },
  {
    start: [-6, 11, 8],
    title: 'Signing in fails in the mobile app',
    severity: 'MAJOR',
    affects: { app: 'PARTIAL_OUTAGE' },
    body: 'Some people cannot sign in to the app. The website is not affected.',
    updates: [[24, 'RESOLVED', "We have rolled back this morning's release, and signing in works again."]],
  },
];

const maintenance = [
  {
    day: -40,
    title: 'Database failover rehearsal',
    body: 'We are switching to the standby database and back. Requests may pause for a few seconds.',
    components: ['database'],
  },
  {
    day: 5,
    title: 'Search upgrade',
    body: 'We are moving search to a new cluster. New items may take some minutes to be found.',
    components: ['search'],
  },
];

/** Records each step as of its own time. All of it is silent, so nobody is told. */
export async function recordSampleHistory(change: Change): Promise<void> {
  const today = DateTime.fromJSDate(change.now, { zone: change.project.timeZone }).startOf('day');

  for (const { start, affects, updates, postmortem, ...opening } of incidents) {
    const [days, hours, minutes] = start;
    const startedAt = today.plus({ days, hours, minutes }).toMillis();
    const after = (ms: number): Change => ({ ...change, now: new Date(startedAt + ms) });
    const components = Object.entries(affects).map(([component, status]) => ({ component, status }));
    const { incident } = await openIncident(after(0), { ...opening, components, silent: true });
    for (const [minutesIn, status, body] of updates)
      await updateIncident(after(minutesIn * MINUTE_MS), incident.id, { status, body });
    if (postmortem)
      await publishPostmortem(after(2 * DAY_MS), incident.id, { body: postmortem, notify: false });
  }

  for (const { day, ...details } of maintenance) {
    const [startsAt, endsAt] = [2, 3].map((hours) => today.plus({ days: day, hours }).toISO());
    await scheduleMaintenance(change, { ...details, startsAt, endsAt, silent: true });
  }
}
