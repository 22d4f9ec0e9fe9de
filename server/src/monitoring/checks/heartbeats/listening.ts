// Whether Belfry could take pings, so that no job is blamed for a ping that Belfry lost.
import { isDatabaseAway } from '../../../platform/database-away.ts';
import { oncePer } from '../../../platform/once-per.ts';
import { repeat, type Repeating } from '../../../platform/repeat.ts';
import type { Services } from '../../../platform/services.ts';
import { DAY_MS } from '../../../platform/time.ts';
import { MAX_PERIOD_SECONDS } from '../kinds/heartbeat.ts';

const BEAT_MS = 5000;
/** A process that has not been seen for this long was not listening. */
export const SILENT_AFTER_MS = 3 * BEAT_MS;
/** The longest period and the longest grace. */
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
        const from = last?.at ?? (await listenedUntil(this.services));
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
