// Removes the rows of deleted projects. Each step commits by itself, and a run begins with whatever is left.
import pg from 'pg';
import type { Database, Transaction } from '../platform/database.ts';
import { enqueue } from '../platform/jobs.ts';
import type { Services } from '../platform/services.ts';
import { DAY_MS } from '../platform/time.ts';

const STEP = 2000;
const EVENTS_PER_STEP = 200;
const PAGERS_WAIT_MS = DAY_MS;
const LOOK_AGAIN_MS = 10_000;

/** Large tables that do not name their project: each with its column, and the table that this points to. */
const largeChildren = [
  ['MonitorCheck', 'monitorId', 'Monitor'],
  ['MonitorRollup', 'monitorId', 'Monitor'],
  ['StatusSpan', 'componentId', 'Component'],
  ['ImportChunk', 'importId', 'SubscriberImport'],
  ['ImportRefusal', 'importId', 'SubscriberImport'],
  ['ImportSighting', 'importId', 'SubscriberImport'],
];

/**
 * Events go by `eraseEvents`. A mirror's row goes once its files have been removed. Page changes tell every process
 * of the deletion, and go after a day.
 */
const SPARED = ['Event', 'Mirror', 'PageChange'];

export async function eraseDeletedProjects(
  services: Services,
  _payload: object,
  stopping: AbortSignal,
): Promise<void> {
  const { db, log, clock } = services;
  for (const { id, deletedAt } of await db.project.findMany({ where: { deletedAt: { not: null } } })) {
    if (Number(clock.now()) - Number(deletedAt) < PAGERS_WAIT_MS && (await isResolvingAlerts(db, id))) {
      const runAt = new Date(Date.now() + LOOK_AGAIN_MS);
      await enqueue(db, 'eraseDeletedProjects', {}, { runAt, key: 'eraseDeletedProjects' });
      continue;
    }
    const steps = stepsOfErasing(services, id);
    while (!(await steps.next()).done) {
      if (stopping.aborted) return enqueue(db, 'eraseDeletedProjects', {});
    }
    log.info({ projectId: id }, 'project_erased');
  }
}

/** Deleting retracts the incidents that pagers have alerts for. */
async function isResolvingAlerts(db: Database, projectId: string): Promise<boolean> {
  const waiting = await db.$queryRaw<unknown[]>`
    SELECT id FROM "Event" e
    WHERE "projectId" = ${projectId}::uuid AND type = 'incident.retracted' AND sending <> 'CANCELLED'
      AND (NOT "teamPlanned" OR EXISTS (SELECT FROM "Delivery" WHERE "eventId" = e.id AND state = 'PENDING' OFFSET 0))
    LIMIT 1`;
  return waiting.length > 0;
}

/** Yields after each step. A timer may publish another event meanwhile, and then it goes round again. */
export async function* stepsOfErasing(services: Services, projectId: string): AsyncGenerator<void> {
  const { db } = services;
  do {
    yield* eraseEvents(services, projectId);
    for (const [table, column, parent] of largeChildren) {
      const parents = `SELECT id FROM "${parent}" WHERE "projectId" = $1::uuid`;
      yield* eraseRows(db, `"${table}"`, `"${column}" = ANY (ARRAY(${parents}))`, projectId);
    }
    for (const table of await tablesNamingProjects(db))
      yield* eraseRows(db, table, '"projectId" = $1::uuid', projectId);
  } while (!(await db.$transaction((tx) => eraseProjectRow(tx, projectId))));
}

/** No foreign key takes deliveries and attempts along with their event, so it goes only once it has none. */
async function* eraseEvents({ ledgerDb }: Services, projectId: string): AsyncGenerator<void> {
  const page = { where: { projectId }, select: { id: true }, take: EVENTS_PER_STEP };
  for (let events; (events = await ledgerDb.event.findMany(page)).length > 0;) {
    const ids = events.map(({ id }) => id);
    while ((await ledgerDb.$transaction((tx) => eraseSomeDeliveries(tx, ids))) > 0) yield;
    await ledgerDb.$transaction(async (tx) => {
      // Waits for a planner that is adding deliveries, so that the next statement sees them.
      await tx.$executeRaw`SELECT FROM "Event" WHERE id = ANY (${ids}::uuid[]) FOR UPDATE`;
      await tx.$executeRaw`
        DELETE FROM "Event" e
        WHERE id = ANY (${ids}::uuid[]) AND NOT EXISTS (SELECT FROM "Delivery" WHERE "eventId" = e.id OFFSET 0)`;
    });
    yield;
  }
}

/** In two statements: the first waits for a worker that is recording an attempt, which the second then sees. */
async function eraseSomeDeliveries(tx: Transaction, eventIds: string[]): Promise<number> {
  const gone = await tx.$queryRaw<{ id: string }[]>`
    DELETE FROM "Delivery"
    WHERE id = ANY (ARRAY(SELECT id FROM "Delivery" WHERE "eventId" = ANY (${eventIds}::uuid[]) LIMIT ${STEP}))
    RETURNING id::text`;
  await tx.$executeRaw`DELETE FROM "Attempt" WHERE "deliveryId" = ANY (${gone.map(({ id }) => id)}::bigint[])`;
  return gone.length;
}

async function* eraseRows(
  db: Database,
  table: string,
  condition: string,
  projectId: string,
): AsyncGenerator<void> {
  const some = `SELECT ctid FROM ${table} WHERE ${condition} LIMIT ${STEP}`;
  const statement = `DELETE FROM ${table} WHERE ctid = ANY (ARRAY(${some}))`;
  while ((await db.$executeRawUnsafe(statement, projectId)) > 0) yield;
}

/**
 * Asked of the database, so that a new table needs no line here. The largest come first: as a rule they are
 * the others' children, and would otherwise go in one cascade.
 */
async function tablesNamingProjects(db: Transaction): Promise<string[]> {
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT relname::text AS name FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
    WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND attname = 'projectId' AND relname <> ALL (${SPARED})
    ORDER BY pg_relation_size(c.oid) DESC`;
  return tables.map(({ name }) => pg.escapeIdentifier(name));
}

/** Under the lock, nothing new can refer to the project. Answers whether it is gone. */
async function eraseProjectRow(tx: Transaction, projectId: string): Promise<boolean> {
  await tx.$executeRaw`SELECT FROM "Project" WHERE id = ${projectId}::uuid FOR UPDATE`;
  if (await tx.event.findFirst({ where: { projectId }, select: { id: true } })) return false;
  await tx.project.deleteMany({ where: { id: projectId } });
  // Triggers have counted the subscribers that went, in tables without a foreign key.
  for (const table of await tablesNamingProjects(tx))
    await tx.$executeRawUnsafe(`DELETE FROM ${table} WHERE "projectId" = $1::uuid`, projectId);
  return true;
}
