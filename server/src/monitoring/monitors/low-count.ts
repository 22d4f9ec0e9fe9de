import type { Monitor } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { reportOutagesSince } from './listening.ts';
import { MAX_WINDOW_VALUES, windowStart } from './window.ts';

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
  const oldestNeeded = await db.monitorCheck.findFirst({
    where: { monitorId: monitor.id, value: { not: null } },
    orderBy: { at: 'desc' },
    skip: Math.min(Math.ceil(monitor.threshold!) - 1, MAX_WINDOW_VALUES),
  });
  const since = oldestNeeded?.at ?? monitor.createdAt;
  let listenedMs = 0;
  let reached = +now;
  for (const { from, until } of await reportOutagesSince(db, since, now)) {
    listenedMs += Math.max(reached - +until, 0);
    if (listenedMs >= windowMs) return false;
    if (+from < +since + windowMs) return true;
    reached = Math.min(reached, +from);
  }
  return false;
}
