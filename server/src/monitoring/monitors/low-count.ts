import type { Monitor } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { reportOutagesSince, type Span } from './listening.ts';
import { MAX_WINDOW_VALUES, windowStart } from './window.ts';

/** A check that is begun this late still counts as made on time. Checks are at least twice as far apart. */
const ON_TIME_SECONDS = 5;

/**
 * A count is not too low until Belfry has listened for one whole window: since the monitor was made, and since any outage
 * that began while the count was still enough. A later outage only adds its own length. Otherwise frequent restarts
 * would hide a dead job for ever.
 */
export async function isLowCountExcused(db: Transaction, monitor: Monitor, now: Date): Promise<boolean> {
  const start = windowStart(monitor, now);
  if (start < monitor.createdAt) return true;
  if (monitor.health === 'FAILING') return false;

  const windowMs = +now - +start;
  const since = await oldestNeededAt(db, monitor);
  const outages = [
    ...(await reportOutagesSince(db, since, now)),
    ...(await uncheckedSince(db, monitor, since, now)),
  ];
  let listenedMs = 0;
  let reached = +now;
  for (const { from, until } of outages.sort((one, other) => +other.until - +one.until)) {
    listenedMs += Math.max(reached - +until, 0);
    if (listenedMs >= windowMs) return false;
    if (+from <= +since + windowMs) return true;
    reached = Math.min(reached, +from);
  }
  return false;
}

export function wantsEnough({ measure, failsWhen }: Pick<Monitor, 'measure' | 'failsWhen'>): boolean {
  return measure === 'COUNT' && failsWhen === 'BELOW';
}

/** When the oldest of the values came that last made the count enough. The excuse reads no result before it. */
export async function oldestNeededAt(db: Transaction, monitor: Monitor): Promise<Date> {
  const oldestNeeded = await db.monitorCheck.findFirst({
    where: { monitorId: monitor.id, value: { not: null } },
    orderBy: { at: 'desc' },
    skip: Math.min(Math.max(Math.ceil(monitor.threshold!) - 1, 0), MAX_WINDOW_VALUES),
  });
  return oldestNeeded?.at ?? monitor.createdAt;
}

/**
 * The times in which the monitor's own check was due and not made. They are read from the gaps between its results,
 * since a worker that is back takes its checks, and may count the window, before it has recorded anything.
 */
function uncheckedSince(db: Transaction, { id }: Monitor, since: Date, now: Date): Promise<Span[]> {
  return db.$queryRaw`
    SELECT due AS "from", coalesce(next, ${now}) AS until FROM "Probe" p, LATERAL (
      SELECT at + p."everySeconds" * interval '1 s' AS due, lead(at) OVER (ORDER BY at) AS next FROM (
        SELECT ${since}::timestamptz AS at
        UNION ALL SELECT at FROM "MonitorCheck" WHERE "monitorId" = p."monitorId" AND at > ${since}
          -- Neither a recount, nor Belfry's note that it made no check.
          AND (value IS NOT NULL OR "responseMs" IS NOT NULL OR (measured IS NULL AND outcome <> 'NO_DATA'))
      ) made
    ) gaps
    WHERE p."monitorId" = ${id}::uuid AND p.kind <> 'heartbeat'
      AND due < coalesce(next - ${ON_TIME_SECONDS}::int * interval '1 s', ${now})`;
}
