import { storedAuthor } from '../access/author.ts';
import type { Maintenance, MaintenanceStatus } from '../generated/prisma/client.ts';
import { minutesLater } from '../platform/time.ts';
import { settleStatus } from '../status/component-status.ts';
import type { Impact } from '../status/incidents/impacts.ts';
import { componentsOf, idsOf, settleMaintained } from '../status/maintenance/components.ts';
import { reminderTime, store } from '../status/maintenance/steps.ts';
import type { Cargo } from './carry.ts';
import { hasHistory, impactsOf, namedIn, withOwnIds } from './impacts.ts';
import type { ThreadRecord } from './statuspage/records.ts';
import { withUpdateIds } from './updates.ts';

type Columns = Pick<Maintenance, 'title' | 'status' | 'startsAt' | 'endsAt' | 'autoComplete' | 'scope'>;

export interface WantedMaintenance extends Columns {
  updates: { alias: string; body: string; status: MaintenanceStatus; createdAt: Date }[];
  /** When the work began, if it has. */
  beganAt: Date | null;
  /** Only once it is over. Until then, its status decides. */
  impacts: Impact[];
}

function statusOf({ status }: Pick<ThreadRecord, 'status'>): MaintenanceStatus {
  if (status === 'scheduled') return 'SCHEDULED';
  return ['completed', 'resolved', 'postmortem'].includes(status) ? 'COMPLETED' : 'IN_PROGRESS';
}

/** Statuspage leaves it scheduled for ever if nobody starts it. Here it would start by itself. */
export function wasNeverStarted({ status, scheduled_until: until }: ThreadRecord, now: Date): boolean {
  return status === 'scheduled' && Boolean(until && until < now);
}

/** A maintenance of Statuspage's in Belfry's terms. */
export function maintenanceFrom(
  record: ThreadRecord,
  ids: Map<string, string>,
  now: Date,
): WantedMaintenance {
  const startsAt = record.scheduled_for!;
  const endsAt = new Date(Math.max(Number(record.scheduled_until), Number(minutesLater(startsAt, 1))));
  const timeline = record.incident_updates.filter(({ status }) => status !== 'postmortem');
  const began = timeline.find((update) => statusOf(update) === 'IN_PROGRESS')?.at;
  const endedAt =
    record.resolved_at ?? timeline.findLast((update) => statusOf(update) === 'COMPLETED')?.at ?? endsAt;
  // Statuspage has no cancelling: one completes it before its start.
  const wasCalledOff = statusOf(record) === 'COMPLETED' && !began && endedAt <= startsAt;
  const status = wasCalledOff || wasNeverStarted(record, now) ? 'CANCELLED' : statusOf(record);
  const beganAt = status === 'SCHEDULED' || status === 'CANCELLED' ? null : (began ?? startsAt);

  const named = namedIn(record);
  let impacts: Impact[] = [];
  if (status === 'COMPLETED' && hasHistory(record)) impacts = impactsOf(record, endedAt);
  else if (status === 'COMPLETED' && beganAt && beganAt < endedAt)
    impacts = named.map((componentId) => ({
      componentId,
      status: 'UNDER_MAINTENANCE',
      since: beganAt,
      until: endedAt,
    }));

  const updates = timeline.map((update) => ({
    alias: update.id,
    body: update.body,
    status: wasCalledOff && statusOf(update) === 'COMPLETED' ? status : statusOf(update),
    createdAt: update.at,
  }));
  return {
    title: record.name,
    status,
    startsAt,
    endsAt,
    autoComplete: record.scheduled_auto_completed ?? true,
    scope: named.flatMap((id) => ids.get(id) ?? []),
    updates:
      updates.length > 0 ? updates : [{ alias: record.id, body: '', status, createdAt: record.created_at }],
    beganAt,
    impacts: withOwnIds(impacts, ids),
  };
}

export const maintenanceCargo: Cargo<WantedMaintenance> = {
  kind: 'MAINTENANCE',
  counted: 'maintenance',

  // Without what its timers do, which is nobody's change, and without its notices, which `takeOverNotices` sets.
  async read(tx, id) {
    const found = await tx.maintenance.findUnique({
      where: { id },
      include: { updates: { orderBy: { revision: 'asc' } } },
    });
    if (!found) return null;
    const { title, impact, startsAt, endsAt, scope, retractedAt } = found;
    const updates = found.updates
      .filter(({ madeBy }) => storedAuthor(madeBy)?.actorKind !== 'SYSTEM')
      .map(({ id, body, createdAt }) => ({ id, body, createdAt }));
    // Once people have heard of it from here, Statuspage's copy no longer decides what becomes of it.
    const isToldHere = (await tx.event.count({ where: { threadId: id } })) > 0;
    return { title, impact, startsAt, endsAt, scope, retractedAt, updates, isToldHere };
  },

  async write(change, { updates, beganAt, impacts, ...columns }, id) {
    const { tx, project, author } = change;
    // Subscribers know of it, so they hear if the team moves or cancels it. Without notices, its timers tell nobody.
    const fresh = { projectId: project.id, timeZone: project.timeZone, notices: [], told: true };
    const before = await (id
      ? tx.maintenance.findUniqueOrThrow({ where: { id } })
      : tx.maintenance.create({ data: { ...columns, ...fresh } }));
    const maintenanceId = before.id;
    const had = idsOf(await componentsOf(change, maintenanceId));
    const revision = Math.max(before.revision + 1, updates.length);
    const remindAt = reminderTime(columns.startsAt, change.now, true);
    await store(change, before, { ...columns, remindAt, revision, retractedAt: null });

    await tx.maintenanceUpdate.deleteMany({ where: { maintenanceId } });
    await tx.maintenanceUpdate.createMany({
      data: (await withUpdateIds(change, updates)).map((update, index) => ({
        ...update,
        maintenanceId,
        revision: index,
        madeBy: author,
      })),
    });
    await tx.maintainedComponent.deleteMany({ where: { maintenanceId } });
    await tx.maintainedComponent.createMany({
      data: columns.scope.map((componentId) => ({ maintenanceId, componentId })),
    });
    await tx.statusSpan.deleteMany({ where: { causeId: maintenanceId } });
    await tx.statusSpan.createMany({
      data: impacts.map((impact) => ({ ...impact, causeId: maintenanceId })),
    });
    await settleStatus(change, [...had, ...columns.scope], beganAt ?? change.now);
    return maintenanceId;
  },

  async remove(change, id) {
    const maintenance = await change.tx.maintenance.findUniqueOrThrow({ where: { id } });
    await store(change, maintenance, { retractedAt: change.now, revision: maintenance.revision + 1 });
    await settleMaintained(change, id, change.now);
  },
};
