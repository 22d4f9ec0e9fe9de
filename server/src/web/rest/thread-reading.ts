import { z } from 'zod';
import { unusedFields } from '../../channels/webhook/statuspage.ts';
import { type Incident, type Maintenance, Prisma } from '../../generated/prisma/client.ts';
import { uuidId } from '../../graphql/ids.ts';
import { type Allowance, allowances } from '../../page/content/texts.ts';
import { readIncidents, readMaintenance } from '../../page/content/threads.ts';
import { line } from '../../platform/input.ts';
import { anywhere } from '../../platform/like.ts';
import { TEAM } from '../../status/seen.ts';
import { shown } from '../../status/shown.ts';
import { type Call, found, ownId, parameters } from './call.ts';
import { optional, type Slice } from './fields.ts';
import { readShapes } from './layout.ts';

// To Statuspage, maintenance is an incident too. It has nothing internal or retracted, so this API does not either.

const inLists: Allowance = { updates: 200, characters: 100_000 };

export type ThreadRow = ({ kind: 'incident' } & Incident) | ({ kind: 'maintenance' } & Maintenance);

export async function threadInPath(call: Call): Promise<ThreadRow> {
  const id = uuidId(await ownId(call, ['INCIDENT', 'MAINTENANCE'], call.path.id));
  return found(id === null ? null : (await rowsOf(call, [id]))[0], 'incident');
}

async function rowsOf({ services: { db }, project }: Call, ids: string[]): Promise<ThreadRow[]> {
  const where = { id: { in: ids }, projectId: project.id, retractedAt: null };
  const incidents = await db.incident.findMany({ where: { ...where, ...shown } });
  const maintenance = await db.maintenance.findMany({ where });
  return [
    ...incidents.map((row) => ({ ...row, kind: 'incident' as const })),
    ...maintenance.map((row) => ({ ...row, kind: 'maintenance' as const })),
  ];
}

export async function threadShape(call: Call, id: string): Promise<object> {
  return found((await threadShapes(call, [id], allowances.whole))[0], 'incident');
}

async function threadShapes(call: Call, ids: string[], allowance: Allowance): Promise<object[]> {
  const { services, project } = call;
  const query = { where: { id: { in: ids } } };
  const threads = [
    ...(await readIncidents(services, { ...project, sight: TEAM }, query, allowance)),
    ...(await readMaintenance(services, { ...project, sight: TEAM }, query, allowance)),
  ].sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
  const rows = new Map((await rowsOf(call, ids)).map((row) => [row.id, row]));
  const shapes = await readShapes(call, threads);
  return threads.flatMap((thread) => {
    const row = rows.get(thread.id);
    return row
      ? {
          ...shapes.thread(thread),
          ...unusedFields,
          metadata: {},
          reminder_intervals: null,
          ...settingsOf(row),
        }
      : [];
  });
}

function settingsOf(row: ThreadRow): object {
  if (row.kind === 'incident') {
    return {
      backfilled: row.silent && row.startedAt.getTime() === row.resolvedAt?.getTime(),
      postmortem_body: row.postmortem,
      postmortem_published_at: row.postmortemAt,
      postmortem_body_last_updated_at: row.postmortemAt,
      auto_transition_to_maintenance_state: false,
      auto_transition_to_operational_state: false,
      auto_transition_deliver_notifications_at_start: false,
      auto_transition_deliver_notifications_at_end: false,
    };
  }
  return {
    postmortem_body: null,
    scheduled_auto_in_progress: true,
    scheduled_auto_completed: row.autoComplete,
    scheduled_remind_prior: row.notices.includes('REMINDER'),
    auto_transition_to_maintenance_state: true,
    auto_transition_to_operational_state: true,
    auto_transition_deliver_notifications_at_start: row.notices.includes('START'),
    auto_transition_deliver_notifications_at_end: row.notices.includes('COMPLETION'),
  };
}

/** Conditions on a `thread`. */
export const lists = {
  all: Prisma.sql`true`,
  unresolved: Prisma.sql`NOT planned AND status <> 'RESOLVED'`,
  scheduled: Prisma.sql`planned`,
  upcoming: Prisma.sql`status = 'SCHEDULED'`,
  active_maintenance: Prisma.sql`status = 'IN_PROGRESS'`,
};

/** Newest first: an incident by its start, and maintenance by when it was announced. */
export async function listThreads(
  call: Call,
  condition: Prisma.Sql,
  { skip, take }: Slice,
): Promise<object[]> {
  const { q } = parameters(call, z.object({ q: optional(line(200)) }));
  const projectId = call.project.id;
  const rows = await call.services.db.$queryRaw<{ id: string }[]>`
    SELECT id FROM (
      SELECT id, false AS planned, title, status::text, postmortem, "startedAt" AS at FROM "Incident"
      WHERE "projectId" = ${projectId}::uuid AND NOT internal AND "retractedAt" IS NULL
      UNION ALL
      SELECT id, true, title, status::text, NULL, (
        SELECT "createdAt" FROM "MaintenanceUpdate" WHERE "maintenanceId" = m.id ORDER BY revision LIMIT 1)
      FROM "Maintenance" m WHERE "projectId" = ${projectId}::uuid AND "retractedAt" IS NULL
    ) thread
    WHERE ${condition} AND ${q ? mentioning(q) : lists.all}
    ORDER BY at DESC, id DESC OFFSET ${skip} LIMIT ${take}`;
  return threadShapes(
    call,
    rows.map(({ id }) => id),
    inLists,
  );
}

function mentioning(text: string): Prisma.Sql {
  const pattern = anywhere(text);
  return Prisma.sql`(
    title ILIKE ${pattern} OR status ILIKE ${pattern} OR postmortem ILIKE ${pattern}
    OR EXISTS (SELECT FROM "MaintenanceUpdate" WHERE "maintenanceId" = thread.id AND body ILIKE ${pattern})
    OR EXISTS (
      SELECT FROM "IncidentUpdate"
      WHERE "incidentId" = thread.id AND NOT internal AND "retractedAt" IS NULL AND body ILIKE ${pattern}))`;
}
