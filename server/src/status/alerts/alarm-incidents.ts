// What an alarm writes on its incidents. A machine's own words only ever go where the team alone reads them.
import type { AlertSource, Incident, Monitor, Prisma, Severity } from '../../generated/prisma/client.ts';
import type { Change } from '../change.ts';
import { openIncident } from '../incidents/open.ts';
import type { Decision } from '../incidents/rules.ts';
import { carryOut } from '../incidents/telling.ts';
import { addToTimeline } from '../incidents/timeline.ts';
import { updateIncident } from '../incidents/update.ts';
import { tierOf } from '../monitors/overrides.ts';
import { lowerCase } from '../views.ts';
import { compareSeverity, type Finding, statusAt } from './finding.ts';

export type Owned = Prisma.AlarmGetPayload<{ include: { monitor: true; source: true; incident: true } }>;

export function ownerOf({ monitor, source }: Owned): Monitor | AlertSource {
  return monitor ?? source!;
}

export async function fileIncident(change: Change, alarm: Owned, finding: Finding): Promise<Incident> {
  const { monitor, source } = alarm;
  const { title, details, severity, environment, recommendedAction } = finding;
  const { incident } = await openIncident(change, {
    title,
    severity,
    environment,
    recommendedAction,
    components: await statusesOf(change, finding),
    ...(ownerOf(alarm).publish
      ? { body: 'We are looking into this.', summary: details }
      : { body: details, internal: true }),
    source: source ? lowerCase(source.kind) : 'monitor',
    monitor: monitor?.key,
    tier: monitor && (await tierOf(change, monitor)),
  });
  return incident;
}

/** Raises an open incident to the finding. One that a member has taken over only gets a note. */
export async function tellWorse(
  change: Change,
  incident: Incident,
  finding: Finding,
  news: string,
): Promise<void> {
  const body = `${news}\n\n${finding.details}`;
  const severity =
    compareSeverity(finding.severity, incident.severity) < 0 ? finding.severity : incident.severity;
  if (incident.editedAt) return addRankedNote(change, incident, body, severity);

  await updateIncident(change, incident.id, {
    severity,
    components: await statusesOf(change, { ...finding, severity }),
    ...(incident.internal ? { body } : { body: news, summary: finding.details }),
  });
}

export async function tellRecovery(change: Change, incident: Incident): Promise<void> {
  if (incident.editedAt)
    await addNote(
      change,
      incident,
      'It has recovered. The incident stays open, since someone has published or edited it.',
    );
  else await updateIncident(change, incident.id, { status: 'RESOLVED', body: 'It has recovered.' });
}

export async function addNote(change: Change, { id }: Incident, body: string): Promise<void> {
  await updateIncident(change, id, { internal: true, body });
}

/** The team is told as if the incident had this severity, so that whoever is paged for it is paged. */
async function addRankedNote(
  change: Change,
  incident: Incident,
  body: string,
  severity: Severity,
): Promise<void> {
  const decision: Decision = {
    tellings: [{ type: 'incident.updated', reach: 'TEAM' }],
    heldUntil: incident.heldUntil,
  };
  await addToTimeline(change, incident, { body, internal: true, createdAt: change.now }, () =>
    carryOut(change, { ...incident, severity }, decision, true),
  );
}

/** A component may have been deleted while the failure was held. */
async function statusesOf({ tx }: Change, { componentIds, severity }: Finding): Promise<object[]> {
  const components = await tx.component.findMany({ where: { id: { in: componentIds } } });
  return components.map(({ key }) => ({ component: key, status: statusAt[severity] }));
}
