// Whether Belfry could take pings and reports, so that no job is blamed for one that Belfry lost.
import type { Transaction } from '../../platform/database.ts';
import { isDatabaseAway } from '../../platform/database-away.ts';
import { oncePer } from '../../platform/once-per.ts';
import { repeat, type Repeating } from '../../platform/repeat.ts';
import type { Services } from '../../platform/services.ts';
import { DAY_MS } from '../../platform/time.ts';

const BEAT_MS = 5000;
/** A process that has not been seen for this long was not listening. */
export const SILENT_AFTER_MS = 3 * BEAT_MS;
/** A heartbeat's longest period, and its longest grace. */
export const MAX_PERIOD_SECONDS = 366 * 86_400;
const OUTAGES_KEPT_MS = 2 * MAX_PERIOD_SECONDS * 1000;
const ROLE_RETIRED_AFTER_MS = 7 * DAY_MS;

type WebRole = 'all' | 'api' | 'public';

/** Until when pings are known to have been taken. Beside a `public` process, an `api` process is not sent any. */
export async function listenedUntil({ db, clock }: Services): Promise<Date> {
  const listeners = await db.pingListener.findMany({ orderBy: { seenAt: 'desc' } });
  const hasPublic = listeners.some(
    ({ role, seenAt }) => role === 'public' && +clock.now() - +seenAt < ROLE_RETIRED_AFTER_MS,
  );
  return listeners.find(({ role }) => role !== 'api' || !hasPublic)?.seenAt ?? new Date(0);
}

export interface Span {
  from: Date;
  until: Date;
}

/** Reports come through the API, which a `public` process does not serve. */
async function apiSeenAt(db: Transaction): Promise<Date | null> {
  const { _max } = await db.pingListener.aggregate({
    where: { role: { not: 'public' } },
    _max: { seenAt: true },
  });
  return _max.seenAt;
}

/** The times in which a report may have been lost, the latest first. The first may still be going on. */
export async function reportOutagesSince(db: Transaction, since: Date, now: Date): Promise<Span[]> {
  const seenAt = await apiSeenAt(db);
  const past = await db.pingOutage.findMany({ where: { until: { gt: since } }, orderBy: { until: 'desc' } });
  return seenAt && +now - +seenAt > SILENT_AFTER_MS ? [{ from: seenAt, until: now }, ...past] : past;
}

/** What a process that serves the heartbeat URLs knows of its own gaps. */
class Listener {
  private last?: { at: Date; troubles: number };
  private failures = 0;

  constructor(private readonly services: Services) {}

  noteLostPing(): void {
    this.failures++;
  }

  /** Says that this process listens, and first stores the gap that it has had since it last said so, if any. */
  async beat(role: WebRole): Promise<void> {
    const { db, clock, databaseWatch } = this.services;
    const { last } = this;
    const at = clock.now();
    const troubles = this.failures + databaseWatch.outages;
    try {
      if (last?.troubles !== troubles || +at - +last.at > SILENT_AFTER_MS) {
        const from =
          last?.at ?? (role === 'api' ? await apiSeenAt(db) : null) ?? (await listenedUntil(this.services));
        await db.pingOutage.create({ data: { from, until: at } });
        await db.pingOutage.deleteMany({ where: { until: { lt: new Date(+at - OUTAGES_KEPT_MS) } } });
      }
      await db.pingListener.upsert({ where: { role }, create: { role, seenAt: at }, update: { seenAt: at } });
      this.last = { at, troubles };
    } catch (error) {
      this.failures++;
      if (!isDatabaseAway(error)) throw error;
    }
  }
}

export const listenerOf = oncePer((services: Services) => new Listener(services));

export function keepListening(services: Services, role: WebRole): Repeating {
  return repeat('ping_listener', services.log, BEAT_MS, () => listenerOf(services).beat(role));
}
