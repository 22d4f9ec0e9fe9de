// What an alarm writes on its incidents. But for the title, a machine's own words go only where the team alone reads them.
import type {
  Alarm,
  AlertSource,
  ComponentStatus,
  Incident,
  Monitor,
  Severity,
} from '../../generated/prisma/client.ts';
import type { Change } from '../../status/change.ts';
import { openIncident } from '../../status/incidents/open.ts';
import { hasPersonsSummary } from '../../status/incidents/model-summary.ts';
import { carryOut } from '../../status/incidents/publishing.ts';
import type { PublishDecision } from '../../status/incidents/rules.ts';
import { addToTimeline, latestEntry } from '../../status/incidents/timeline.ts';
import { updateIncident } from '../../status/incidents/update.ts';
import { inOrder } from '../../status/layout.ts';
import { lowerCase } from '../../status/views.ts';
import { compareSeverity, type Finding, statusAt } from './finding.ts';
import { tierOf } from './overrides.ts';
import { newsOf, titleFor } from './public-words.ts';

/** An alarm with its owner: a monitor, or an alert group's source. */
export type OwnedAlarm = Alarm & { monitor?: Monitor | null; source?: AlertSource | null };

export type Owned = OwnedAlarm & { incident: Incident | null };

export const FAILING_AGAIN = 'It is failing again.';

export function ownerOf({ monitor, source }: Owned): Monitor | AlertSource {
  return monitor ?? source!;
}

export async function fileIncident(change: Change, alarm: Owned, finding: Finding): Promise<Incident> {
  const { monitor, source } = alarm;
  const { incident } = await openIncident(change, {
    ...(await describeFailure(change, alarm, finding)),
    title: await titleFor(change, finding, { internal: !ownerOf(alarm).publish }),
    recommendedAction: finding.recommendedAction,
    components: await statusesOf(change, finding),
    ...(ownerOf(alarm).publish
      ? { body: 'We are looking into this.', summary: finding.details }
      : { body: finding.details, internal: true }),
    source: source ? lowerCase(source.kind) : 'monitor',
    monitor: monitor?.key,
  });
  return incident;
}

/** Opens the alarm's last incident again. One that a member has taken over stays as they left it, and a new one opens. */
export async function reopenIncident(change: Change, alarm: Owned, finding: Finding): Promise<Incident> {
  const { incident: last } = alarm;
  if (!last || last.editedAt || last.internal === ownerOf(alarm).publish)
    return fileIncident(change, alarm, finding);

  const { incident } = await updateIncident(change, last.id, {
    ...(await describeFailure(change, alarm, finding)),
    title: await titleFor(change, finding, last),
    recommendedAction: last.recommendedAction ?? finding.recommendedAction,
    status: 'INVESTIGATING',
    components: await statusesOf(change, finding, last),
    ...wording(last, FAILING_AGAIN, finding),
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
  const severity =
    compareSeverity(finding.severity, incident.severity) < 0 ? finding.severity : incident.severity;
  if (incident.editedAt) return addRankedNote(change, incident, `${news}\n\n${finding.details}`, severity);

  await updateIncident(change, incident.id, {
    title: await titleFor(change, finding, incident),
    severity,
    components: await statusesOf(change, finding, incident),
    ...wording(incident, news, finding),
  });
}

/**
 * Keeps an incident true while its failure goes on. Each component that was told of follows its own alerts, and a group
 * that becomes mixed loses its first alert's title.
 */
export async function followFinding(change: Change, alarm: Owned, finding: Finding): Promise<void> {
  const before = alarm.finding as Finding;
  const incident = alarm.incident!;
  const hasGrownMixed = finding.isMixed && !before.isMixed;
  const ids = alarm.toldOf.filter((id) => statusOf(id, before) !== statusOf(id, finding));
  if (ids.length === 0 && !hasGrownMixed) return;
  const rows = await change.tx.component.findMany({
    where: { id: { in: ids }, archivedAt: null },
    orderBy: inOrder,
  });
  const moved = rows.map((row) => ({ ...row, status: statusOf(row.id, finding) }));
  // A component that joins may bring readers for whom the old title is not meant.
  const mayRetitle =
    !incident.editedAt && (hasGrownMixed || rows.some(({ id }) => !incident.scope.includes(id)));
  const title = mayRetitle ? await titleFor(change, finding, incident) : incident.title;
  if (moved.length === 0 && title === incident.title) return;

  const internal = incident.internal || incident.editedAt !== null;
  const news = moved.length > 0 ? newsOf(moved, { internal }) : 'More is failing than at first.';
  if (incident.editedAt) return addNote(change, incident, `${news}\n\n${finding.details}`);
  await updateIncident(change, incident.id, {
    title,
    // A new title alone is no reason to write to subscribers.
    ...(moved.length === 0 && { notify: false }),
    components: moved.map(({ key, status }) => ({ component: key, status })),
    ...wording(incident, news, finding),
  });
}

export async function tellRecovery(change: Change, incident: Incident): Promise<void> {
  if (incident.editedAt)
    await addNote(
      change,
      incident,
      'It has recovered. The incident stays open, since someone has published or edited it.',
    );
  else await resolve(change, incident, 'It has recovered.');
}

export async function resolve(change: Change, { id }: Incident, body: string): Promise<void> {
  await updateIncident(change, id, { status: 'RESOLVED', body });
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
  const decision: PublishDecision = {
    toPublish: [{ type: 'incident.updated', reach: 'TEAM' }],
    heldUntil: incident.heldUntil,
  };
  const follows = await latestEntry(change, incident.id);
  await addToTimeline(change, incident, { follows, body, internal: true, createdAt: change.now }, () =>
    carryOut(change, { ...incident, severity }, decision, { internal: true }),
  );
}

async function describeFailure(change: Change, { monitor }: Owned, finding: Finding): Promise<object> {
  const { severity, environment } = finding;
  return { severity, environment, tier: monitor && (await tierOf(change, monitor)) };
}

function wording(incident: Incident, news: string, { details }: Finding): object {
  if (incident.internal) return { body: `${news}\n\n${details}` };
  return hasPersonsSummary(incident) ? { body: news } : { body: news, summary: details };
}

function statusOf(componentId: string, { components }: Finding): ComponentStatus {
  const severity = components[componentId];
  return severity ? statusAt[severity] : 'OPERATIONAL';
}

/** For the finding's components that still exist, and for those of the incident that it no longer names. */
async function statusesOf(
  { tx, components }: Change,
  finding: Finding,
  incident?: Incident,
): Promise<object[]> {
  const affected = incident
    ? await tx.affectedComponent.findMany({ where: { incidentId: incident.id } })
    : [];
  const ids = new Set([
    ...Object.keys(finding.components),
    ...affected.map(({ componentId }) => componentId),
  ]);
  const rows = components ?? (await tx.component.findMany({ where: { id: { in: [...ids] } } }));
  return rows
    .filter(({ id, archivedAt }) => ids.has(id) && !archivedAt)
    .map(({ id, key }) => ({ component: key, status: statusOf(id, finding) }));
}
