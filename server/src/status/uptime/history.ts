import { DateTime } from 'luxon';
import { type Component, Prisma, type StatusSpan } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { componentsSeen, isForSql, type Onlooker } from '../seen.ts';
import { type History, together } from './count.ts';
import { within, without } from './intervals.ts';

/** Asked when the history is read, so that publishing, retracting and putting back have nothing to rewrite. */
function spanCounts(onlooker: Onlooker): Prisma.Sql {
  const isHidden = Prisma.sql`"retractedAt" IS NOT NULL OR NOT ${isForSql(onlooker)}`;
  return Prisma.sql`
    NOT EXISTS (SELECT FROM "Incident" WHERE id = span."causeId" AND (internal OR ${isHidden}))
    AND NOT EXISTS (SELECT FROM "Maintenance" WHERE id = span."causeId" AND (${isHidden}))`;
}

/**
 * The history from `from` to `to` of each of a project's components, archived ones too, of each of its groups,
 * and of the whole project. Each stands under its id, and counts only what the onlooker sees.
 */
export async function historiesOf(
  db: Transaction,
  projectId: string,
  from: Date,
  to: Date,
  onlooker: Onlooker,
): Promise<Map<string, History>> {
  const starts = await startsOf(db, projectId, onlooker);
  const components = await db.component.findMany({
    where: { projectId, ...componentsSeen(onlooker) },
    include: { absences: true },
  });
  const groups = await db.componentGroup.findMany({ where: { projectId } });
  const spans = await db.$queryRaw<StatusSpan[]>`
    SELECT span.* FROM "StatusSpan" span JOIN "Component" component ON component.id = span."componentId"
    WHERE component."projectId" = ${projectId}::uuid AND since < ${to} AND (until IS NULL OR until > ${from})
      AND ${spanCounts(onlooker)}
    ORDER BY since`;

  const histories = new Map<string, History>();
  for (const { id, createdAt, archivedAt, absences } of components) {
    const lifetime = {
      since: Math.max(Number(starts.get(id) ?? createdAt), Number(from)),
      until: Math.min(Number(archivedAt ?? to), Number(to)),
    };
    const gaps = absences.map(({ since, until }) => ({ since: Number(since), until: Number(until) }));
    histories.set(id, { known: without(lifetime, gaps), spans: [] });
  }
  for (const { componentId, causeId, status, since, until } of spans) {
    const history = histories.get(componentId);
    const span = { causeId, status, since: Number(since), until: Number(until ?? to) };
    history?.spans.push(...history.known.flatMap((known) => within([span], known)));
  }

  const historyOfAll = (members: Component[]): History =>
    together(members.map(({ id }) => histories.get(id)!));
  for (const { id } of groups)
    histories.set(id, historyOfAll(components.filter(({ groupId }) => groupId === id)));
  return histories.set(projectId, historyOfAll(components));
}

type Beginning = Pick<Component, 'id' | 'startDate' | 'wholeFirstDay'> & { earliest: Date; zone: string };

/** When the uptime of each of a project's components begins to count, by its id. */
async function startsOf(db: Transaction, projectId: string, onlooker: Onlooker): Promise<Map<string, Date>> {
  const beginnings = await db.$queryRaw<Beginning[]>`
    SELECT component.id, "startDate", "wholeFirstDay", project."timeZone" AS zone, least(
      component."createdAt",
      (SELECT since FROM "StatusSpan" span
       WHERE "componentId" = component.id AND since < component."createdAt" AND ${spanCounts(onlooker)}
       ORDER BY since LIMIT 1)
    ) AS earliest
    FROM "Component" component JOIN "Project" project ON project.id = component."projectId"
    WHERE project.id = ${projectId}::uuid`;
  return new Map(beginnings.map((beginning) => [beginning.id, startOf(beginning)]));
}

function startOf({ startDate, wholeFirstDay, earliest, zone }: Beginning): Date {
  if (startDate) return DateTime.fromISO(startDate, { zone }).toJSDate();
  return wholeFirstDay ? DateTime.fromJSDate(earliest, { zone }).startOf('day').toJSDate() : earliest;
}
