// Moves old results into hourly totals, and old hours into daily ones. Each step is one statement that commits by itself.
import { type Monitor, Prisma, type RollupSpan } from '../../generated/prisma/client.ts';
import type { Database } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { DAY_MS, minutesLater } from '../../platform/time.ts';
import { oldestNeededAt, wantsEnough } from '../monitors/low-count.ts';
import { MAX_WINDOW_MINUTES, windowStart } from '../monitors/window.ts';
import { type Range, resultFigures, stepsOf } from './series.ts';

const STEP = 2000;
const RESULTS_KEPT = 50_000;
/** So that a check that is made once a day still has a history to read. */
const OWN_RESULTS_KEPT = 100;

export async function rollUpResults(
  { db, clock }: Services,
  _payload?: object,
  stopping?: AbortSignal,
): Promise<void> {
  const now = clock.now();
  const startOf = (range: Range): Date => stepsOf(range, now)[0]!;
  async function inSteps(step: () => Promise<number>): Promise<void> {
    while (!stopping?.aborted && (await step()) === STEP);
  }

  for (const monitor of await db.monitor.findMany({ include: { probe: { select: { kind: true } } } })) {
    if (stopping?.aborted) return;
    const own = Prisma.sql`"monitorId" = ${monitor.id}::uuid`;
    for (const spent of await spentResults(db, monitor, monitor.probe !== null, now))
      await inSteps(() => move(db, 'MonitorCheck', Prisma.sql`${own} AND ${spent}`, 'HOUR'));
    const oldHours = Prisma.sql`${own} AND span = 'HOUR' AND at < ${startOf('WEEK')}`;
    await inSteps(() => move(db, 'MonitorRollup', oldHours, 'DAY'));
    await db.monitorRollup.deleteMany({
      where: { monitorId: monitor.id, span: 'DAY', at: { lt: startOf('NINETY_DAYS') } },
    });
  }
}

/** Conditions for the results that need not be kept one by one. None takes a value that the monitor's window holds. */
async function spentResults(
  db: Database,
  monitor: Monitor,
  hasCheck: boolean,
  now: Date,
): Promise<Prisma.Sql[]> {
  const idBehind = async (skip: number): Promise<bigint | undefined> => {
    const newestFirst = { where: { monitorId: monitor.id }, orderBy: { id: 'desc' } } as const;
    return (await db.monitorCheck.findFirst({ ...newestFirst, select: { id: true }, skip }))?.id;
  };
  const unneeded = Prisma.sql`(value IS NULL OR at <= ${windowStart(monitor, now)})`;
  const spent = [Prisma.sql`at <= ${minutesLater(now, -MAX_WINDOW_MINUTES)}`];

  const older = await idBehind(OWN_RESULTS_KEPT);
  if (!older) return spent;
  if (hasCheck) {
    const dayAgo = new Date(+now - DAY_MS);
    // The gaps between results excuse a low count, so rolling up must make none.
    const needed =
      wantsEnough(monitor) && monitor.health !== 'FAILING' ? await oldestNeededAt(db, monitor) : dayAgo;
    const before = needed < dayAgo ? needed : dayAgo;
    // A reported result's key must stay, so that a repeated report counts once.
    spent.push(Prisma.sql`at < ${before} AND id <= ${older} AND "idempotencyKey" IS NULL AND ${unneeded}`);
  }
  const surplus = await idBehind(RESULTS_KEPT);
  if (surplus) spent.push(Prisma.sql`id <= ${surplus} AND ${unneeded}`);
  return spent;
}

/** Deletes some rows, and adds what they held to the totals of a longer span. Answers with how many they were. */
async function move(
  db: Database,
  from: 'MonitorCheck' | 'MonitorRollup',
  condition: Prisma.Sql,
  span: RollupSpan,
): Promise<number> {
  const table = Prisma.raw(`"${from}"`);
  const figures =
    from === 'MonitorCheck' ? resultFigures : Prisma.sql`results, failures, timed, "totalMs", "slowestMs"`;
  const [{ moved }] = await db.$queryRaw<[{ moved: number }]>`
    WITH gone AS (
      DELETE FROM ${table} WHERE ctid = ANY (ARRAY(SELECT ctid FROM ${table} WHERE ${condition} LIMIT ${STEP}))
      RETURNING "monitorId", date_trunc(${span}, at, 'UTC') AS at, ${figures}
    ), added AS (
      INSERT INTO "MonitorRollup" AS had ("monitorId", span, at, results, failures, timed, "totalMs", "slowestMs")
      SELECT "monitorId", ${span}::"RollupSpan", at, sum(results), sum(failures), sum(timed), sum("totalMs"), max("slowestMs")
      FROM gone GROUP BY "monitorId", at
      ON CONFLICT ("monitorId", span, at) DO UPDATE SET
        results = had.results + excluded.results, failures = had.failures + excluded.failures,
        timed = had.timed + excluded.timed, "totalMs" = had."totalMs" + excluded."totalMs",
        "slowestMs" = greatest(had."slowestMs", excluded."slowestMs"))
    SELECT count(*)::int AS moved FROM gone`;
  return moved;
}
