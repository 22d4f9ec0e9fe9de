// The response times that components show on the status page.
import type { Transaction } from '../../platform/database.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Services } from '../../platform/services.ts';
import { type Figures, readSeries, stepsOf } from './series.ts';

/** By the start of a step, in ISO 8601. */
type Means = Record<string, number>;

export interface ShownTimes {
  since: string;
  until: string;
  /** In whole milliseconds, for each quarter of an hour. Null where nothing answered. */
  means: (number | null)[];
}

export async function copyShownTimes({ db, clock }: Services): Promise<void> {
  const monitors = await db.monitor.findMany({
    where: { showResponseTime: true, componentId: { not: null } },
    select: { id: true, projectId: true },
  });
  for (const ofProject of groupBy(monitors, ({ projectId }) => projectId).values())
    await copyTimesOf(db, ofProject, clock.now());
}

/** Writes all in one statement, which makes one edition. */
export async function copyTimesOf(db: Transaction, monitors: { id: string }[], now: Date): Promise<void> {
  const copies: { id: string; means: Means }[] = [];
  const probes = await db.probe.findMany({
    where: { monitorId: { in: monitors.map(({ id }) => id) } },
    select: { monitorId: true, everySeconds: true },
  });
  const intervals = new Map(probes.map(({ monitorId, everySeconds }) => [monitorId, everySeconds * 1000]));
  for (const { id } of monitors) {
    const { steps } = await readSeries(db, id, 'DAY', now);
    copies.push({ id, means: meansOf(steps, intervals.get(id) ?? 0) });
  }
  await db.$executeRaw`
    INSERT INTO "ShownResponseTime" AS shown ("monitorId", "copiedAt", means)
    SELECT id, ${now}, means
    FROM jsonb_to_recordset(${JSON.stringify(copies)}::jsonb) AS copies (id uuid, means jsonb) JOIN "Monitor" USING (id)
    FOR KEY SHARE OF "Monitor"
    ON CONFLICT ("monitorId") DO UPDATE SET "copiedAt" = excluded."copiedAt", means = excluded.means
    WHERE shown.means <> '{}' OR excluded.means <> '{}'`;
}

/** The time between two checks is no gap, so a mean stands until the next check is due. */
function meansOf(steps: Figures[], intervalMs: number): Means {
  const means: Means = {};
  let latest: Figures | undefined;
  for (const step of steps) {
    if (step.results > 0 || (latest && +step.at - +latest.at >= intervalMs)) latest = step;
    if (typeof latest?.meanMs === 'number') means[step.at.toISOString()] = latest.meanMs;
  }
  return means;
}

/** By the component's id, for those that have any. Several monitors of one component give their mean. */
export async function readShownTimes(
  db: Transaction,
  componentIds: string[],
): Promise<Record<string, ShownTimes>> {
  const copies = await db.shownResponseTime.findMany({
    where: { monitor: { showResponseTime: true, componentId: { in: componentIds } } },
    include: { monitor: { select: { componentId: true } } },
    orderBy: [{ copiedAt: 'desc' }, { monitorId: 'asc' }],
  });
  const shown: Record<string, ShownTimes> = {};
  for (const [componentId, ofComponent] of groupBy(copies, ({ monitor }) => monitor.componentId!)) {
    const until = ofComponent[0]!.copiedAt;
    const starts = stepsOf('DAY', until).map((start) => start.toISOString());
    const means = starts.map((start) => meanOf(ofComponent.map((copy) => (copy.means as Means)[start])));
    if (means.some((mean) => mean !== null))
      shown[componentId] = { since: starts[0]!, until: until.toISOString(), means };
  }
  return shown;
}

/** Of those that are there, in whole milliseconds. */
export function meanOf(times: (number | null | undefined)[]): number | null {
  const known = times.filter((time) => typeof time === 'number');
  return known.length === 0 ? null : Math.round(known.reduce((sum, time) => sum + time) / known.length);
}
