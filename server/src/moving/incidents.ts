import type { Incident, IncidentStatus, Severity } from '../generated/prisma/client.ts';
import { inputError } from '../platform/input.ts';
import type { Change } from '../status/change.ts';
import { settleAffected, widenScope } from '../status/incidents/affected.ts';
import { type Impact, storeImpacts, takeOff } from '../status/incidents/impacts.ts';
import { tellTeam } from '../status/incidents/publishing.ts';
import type { Cargo } from './carry.ts';
import { hasHistory, impactsOf, namedIn, withOwnIds } from './impacts.ts';
import type { ComponentRecord, ThreadRecord } from './statuspage/records.ts';
import { withUpdateIds } from './updates.ts';

type Columns = Pick<
  Incident,
  'title' | 'status' | 'severity' | 'startedAt' | 'resolvedAt' | 'postmortem' | 'postmortemAt'
>;

export interface WantedIncident extends Columns {
  postmortemDraft: string | null;
  updates: { alias: string; body: string; status: IncidentStatus; createdAt: Date }[];
  componentIds: string[];
  impacts: Impact[];
}

const severities = new Map<unknown, Severity>([
  ['critical', 'CRITICAL'],
  ['major', 'MAJOR'],
  ['minor', 'MINOR'],
]);

const statuses: Record<ThreadRecord['status'], IncidentStatus> = {
  investigating: 'INVESTIGATING',
  identified: 'IDENTIFIED',
  monitoring: 'MONITORING',
  resolved: 'RESOLVED',
  postmortem: 'RESOLVED',
  scheduled: 'IDENTIFIED',
  in_progress: 'IDENTIFIED',
  verifying: 'MONITORING',
  completed: 'RESOLVED',
};

/** An incident of Statuspage's in Belfry's terms. `ids` and `present` have the components under their ids there. */
export function incidentFrom(
  record: ThreadRecord,
  ids: Map<string, string>,
  present: Map<string, ComponentRecord>,
): WantedIncident {
  const status = statuses[record.status];
  const timeline = record.incident_updates.filter((update) => update.status !== 'postmortem');
  const beginnings = [record.created_at, record.started_at, timeline[0]?.at, record.resolved_at];
  const startedAt = new Date(Math.min(...beginnings.map((time) => time?.getTime() ?? Infinity)));
  const resolvedAt = status === 'RESOLVED' ? (record.resolved_at ?? timeline.at(-1)?.at ?? startedAt) : null;
  const updates = timeline.map(({ id, body, at, ...update }) => ({
    alias: id,
    body,
    status: statuses[update.status],
    createdAt: at,
  }));
  const impacts = resolvedAt ? impactsOf(record, resolvedAt) : openImpacts(record, startedAt, present);
  return {
    title: record.name,
    status,
    severity: severities.get(record.impact_override || record.impact) ?? 'INFO',
    startedAt,
    resolvedAt,
    ...postmortemOf(record, resolvedAt),
    updates:
      updates.length > 0 ? updates : [{ alias: record.id, body: record.name, status, createdAt: startedAt }],
    componentIds: namedIn(record).flatMap((id) => ids.get(id) ?? []),
    impacts: withOwnIds(impacts, ids),
  };
}

/** While it is open, its components' present status tells what the updates leave out. */
function openImpacts(record: ThreadRecord, startedAt: Date, present: Map<string, ComponentRecord>): Impact[] {
  if (!hasHistory(record))
    return [...new Set(record.components)].flatMap((id) => {
      const status = present.get(id)?.status ?? 'OPERATIONAL';
      return status === 'OPERATIONAL' ? [] : { componentId: id, status, since: startedAt, until: null };
    });
  return impactsOf(record, null).map((impact) => {
    const { status, updated_at: changedAt } = present.get(impact.componentId) ?? {};
    const hasRecovered = !impact.until && status === 'OPERATIONAL' && changedAt && changedAt > impact.since;
    return hasRecovered ? { ...impact, until: changedAt } : impact;
  });
}

/** The API gives its text even before it is published. The public files have it as an update. */
function postmortemOf(
  record: ThreadRecord,
  resolvedAt: Date | null,
): Pick<WantedIncident, 'postmortem' | 'postmortemAt' | 'postmortemDraft'> {
  const { postmortem_published_at: published, postmortem_body_last_updated_at: editedAt } = record;
  const update = record.incident_updates.findLast(({ status }) => status === 'postmortem');
  const text = record.postmortem_body || update?.body || null;
  if (!text || !resolvedAt || !(published || update))
    return { postmortem: null, postmortemAt: null, postmortemDraft: text };
  const postmortemAt = published instanceof Date ? published : (update?.at ?? editedAt ?? resolvedAt);
  return { postmortem: text, postmortemAt, postmortemDraft: null };
}

export const incidentCargo: Cargo<WantedIncident> = {
  kind: 'INCIDENT',
  counted: 'incidents',

  async read(tx, id) {
    const incident = await tx.incident.findUnique({
      where: { id },
      select: {
        title: true,
        status: true,
        severity: true,
        startedAt: true,
        resolvedAt: true,
        postmortem: true,
        retractedAt: true,
        postmortemDraft: { select: { body: true } },
        // The team's notes are no reason to stop following Statuspage.
        updates: {
          where: { internal: false },
          select: { id: true, body: true, createdAt: true, retractedAt: true },
          orderBy: { number: 'asc' },
        },
      },
    });
    const impacts = await tx.statusSpan.findMany({
      where: { causeId: id },
      omit: { id: true },
      orderBy: [{ componentId: 'asc' }, { since: 'asc' }],
    });
    return incident && { ...incident, impacts };
  },

  async write(change, { updates, componentIds, impacts, postmortemDraft, ...columns }, id) {
    const { tx } = change;
    const isOpen = !columns.resolvedAt;
    const data = { ...columns, silent: !isOpen, toldElsewhere: isOpen, retractedAt: null };
    const owesEnd = id !== undefined && !isOpen && (await isOpenAndKnownToTeam(change, id));
    const incident = await (id ? tx.incident.update({ where: { id }, data }) : create(change, data));
    const incidentId = incident.id;

    await replaceTimeline(change, incident, updates);
    if (id) {
      const before = await tx.affectedComponent.findMany({ where: { incidentId } });
      await takeOff(
        change,
        incident,
        before.map(({ componentId }) => componentId),
      );
      await tx.postmortemDraft.deleteMany({ where: { incidentId } });
    }
    if (postmortemDraft) await tx.postmortemDraft.create({ data: { incidentId, body: postmortemDraft } });
    await tx.affectedComponent.createMany({
      data: componentIds.map((componentId) => ({ incidentId, componentId, status: 'OPERATIONAL' })),
    });
    await (impacts.length > 0 ? storeImpacts(change, incident, impacts) : widenScope(change, incidentId));
    if (owesEnd) await tellTeam(change, incidentId, 'incident.resolved');
    return incidentId;
  },

  async remove(change, id) {
    if (await isOpenAndKnownToTeam(change, id))
      throw inputError('NOT_ALLOWED', null, 'The team has been told of it here, so retract it yourself.');
    await change.tx.incident.update({ where: { id }, data: { retractedAt: change.now } });
    await settleAffected(change, id, change.now);
  },
};

/** A note or an acknowledgement here may have paged someone, whose alert must not stay open. */
async function isOpenAndKnownToTeam({ tx }: Change, id: string): Promise<boolean> {
  const isOpen = (await tx.incident.count({ where: { id, resolvedAt: null } })) > 0;
  return isOpen && (await tx.event.count({ where: { threadId: id } })) > 0;
}

async function create({ tx, project }: Change, columns: Columns): Promise<Incident> {
  const { lastIncident: number } = await tx.project.update({
    where: { id: project.id },
    data: { lastIncident: { increment: 1 } },
  });
  return tx.incident.create({ data: { ...columns, projectId: project.id, number, source: 'statuspage' } });
}

/** The team's notes keep their places in time among the updates. */
async function replaceTimeline(
  change: Change,
  { id: incidentId, severity }: Incident,
  wanted: WantedIncident['updates'],
): Promise<void> {
  const { tx, author } = change;
  await tx.incidentUpdate.deleteMany({ where: { incidentId, internal: false } });
  // Out of the way of the new numbers.
  const notes = await tx.incidentUpdate.updateManyAndReturn({
    where: { incidentId },
    data: { number: { multiply: -1 } },
  });
  const updates = await withUpdateIds(change, wanted);
  const inOrder = [...updates, ...notes].sort(
    (one, other) => Number(one.createdAt) - Number(other.createdAt),
  );
  const numbers = new Map(inOrder.map(({ id }, index) => [id, index + 1]));
  for (const { id } of notes)
    await tx.incidentUpdate.update({ where: { id }, data: { number: numbers.get(id) } });
  await tx.incidentUpdate.createMany({
    data: updates.map((update) => ({
      ...update,
      incidentId,
      number: numbers.get(update.id)!,
      severity,
      internal: false,
      madeBy: author,
    })),
  });
}
