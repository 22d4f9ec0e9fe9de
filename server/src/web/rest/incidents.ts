import type { ComponentStatus, Incident, IncidentStatus, Severity } from '../../generated/prisma/client.ts';
import { perform } from '../../graphql/perform.ts';
import { overallOf, type PageStatus } from '../../status/page-status.ts';
import { lowerCase } from '../../status/views.ts';
import { Refusal } from '../refusal.ts';
import type { Call } from './call.ts';
import { componentsNamed, type NamedComponent, type ThreadFields, wordsFor } from './thread-fields.ts';

const severities: Record<PageStatus, Severity> = {
  critical: 'CRITICAL',
  major: 'MAJOR',
  minor: 'MINOR',
  maintenance: 'INFO',
  none: 'INFO',
};

/** Gives its id. */
export async function createIncident(call: Call, given: ThreadFields): Promise<string> {
  if (given.backfilled && !given.backfill_date)
    throw new Refusal(422, 'backfill_date: A backfilled incident needs its date.');
  const past = given.backfilled ? given.backfill_date : undefined;
  const status = statusOf(given) ?? 'INVESTIGATING';
  const isOver = past !== undefined || status === 'RESOLVED';
  const named = await componentsNamed(call, given);
  const silent = past !== undefined || given.deliver_notifications === false;
  const body = given.body ?? wordsFor(call, isOver ? 'resolved' : lowerCase(status));

  const { incident } = await perform<{ incident: Incident }>(call, 'incidentOpen', {
    project: call.project.slug,
    title: given.name,
    body,
    status: isOver ? undefined : status,
    severity: given.impact_override
      ? severities[given.impact_override]
      : implied(named.map((component) => component.given ?? component.status)),
    components: named.map(({ key, given = 'OPERATIONAL' }) => ({ component: key, status: given })),
    silent,
    startedAt: past,
    resolvedAt: past,
  });
  if (past) return incident.id;
  if (isOver) await perform(call, 'incidentUpdate', { incident: incident.id, status, body });
  await alignOwnStatuses(call, named, { isOver, silent });
  return incident.id;
}

export async function changeIncident(call: Call, before: Incident, given: ThreadFields): Promise<void> {
  const { id, resolvedAt } = before;
  const status = statusOf(given) ?? before.status;
  const isOver = status === 'RESOLVED';
  const silent = given.deliver_notifications === false;
  const named = await componentsNamed(call, given);
  const rows = await call.services.db.affectedComponent.findMany({ where: { incidentId: id } });
  const had = new Map(rows.map((row) => [row.componentId, row.status]));

  // An incident that is over affects nothing, and keeps on record what it did.
  const moved = named.flatMap(({ id, key, given }) => {
    const wanted = (isOver ? undefined : given) ?? had.get(id) ?? 'OPERATIONAL';
    return wanted === had.get(id) ? [] : { component: key, status: wanted };
  });
  const severity = given.impact_override
    ? severities[given.impact_override]
    : raised(
        before.severity,
        [...had.values()],
        moved.map((component) => component.status),
      );
  const details = { incident: id, title: given.name, severity };

  if (given.body || status !== before.status || moved.length > 0) {
    await perform(call, 'incidentUpdate', {
      ...details,
      status,
      body: given.body ?? wordsFor(call, lowerCase(status)),
      components: moved,
      // Unless the caller insists, words added to the past tell only those who heard of it.
      notify: given.deliver_notifications ?? (resolvedAt && isOver ? undefined : true),
      silent,
    });
  } else if ((given.name ?? before.title) !== before.title || severity !== before.severity) {
    await perform(call, 'incidentEdit', details);
  }
  await alignOwnStatuses(call, named, { isOver, silent });
}

function statusOf({ status }: ThreadFields): IncidentStatus | undefined {
  return status?.toUpperCase() as IncidentStatus | undefined;
}

function implied(statuses: ComponentStatus[]): Severity {
  return severities[overallOf(statuses).indicator];
}

/** A severity that followed from the components rises with them. One that somebody chose stays. */
function raised(severity: Severity, had: ComponentStatus[], added: ComponentStatus[]): Severity {
  return severity === implied(had) ? implied([...had, ...added]) : severity;
}

/**
 * On Statuspage a component has one status, and the last word counts. Here it also has one of its own, beside what
 * incidents say. So an open incident takes over from that one, and an incident that is over hands it its last word.
 */
async function alignOwnStatuses(
  call: Call,
  named: NamedComponent[],
  { isOver, silent }: { isOver: boolean; silent: boolean },
): Promise<void> {
  const wanted = new Map(
    named.flatMap(({ id, given }) => (given ? [[id, isOver ? given : 'OPERATIONAL']] : [])),
  );
  const rows = await call.services.db.component.findMany({ where: { id: { in: [...wanted.keys()] } } });
  const components = rows
    .filter(({ id, ownStatus }) => ownStatus !== wanted.get(id))
    .map(({ id, key }) => ({ component: key, status: wanted.get(id) }));
  if (components.length > 0)
    await perform(call, 'componentsSetStatus', { project: call.project.slug, components, silent });
}
