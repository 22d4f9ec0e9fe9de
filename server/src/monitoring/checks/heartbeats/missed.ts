import type { Monitor, Probe } from '../../../generated/prisma/client.ts';
import type { Services } from '../../../platform/services.ts';
import { changeAsMonitor } from '../../monitors/change.ts';
import { recordResult, type Result } from '../../monitors/report.ts';
import type { HeartbeatSettings } from '../kinds/heartbeat.ts';
import { listenedUntil, SILENT_AFTER_MS, type Span } from '../../monitors/listening.ts';
import { awaitPing, type Expectation } from './pings.ts';

const LOOK_AGAIN_MS = 2000;

type Overdue = Pick<Probe, 'monitorId' | 'revision' | 'sealed' | 'expectedFrom' | 'expectedBy'> &
  Pick<Monitor, 'projectId'>;

/** At a heartbeat's deadline: its ping is missed, unless Belfry may have lost it. */
export async function lookForPing(services: Services, probe: Overdue): Promise<void> {
  const { db, vault, clock } = services;
  const { monitorId, revision, projectId } = probe;
  const expected = { from: probe.expectedFrom!, until: probe.expectedBy! };
  // A ping or an edit since the claim has set another deadline.
  const where = { monitorId, revision, expectedBy: expected.until };
  const heardUntil = await listenedUntil(services);
  const now = clock.now();
  const isSilent = +now - +heardUntil > SILENT_AFTER_MS;
  if (heardUntil < expected.until && !isSilent) {
    // Only the listeners' next word shows whether they were there at the deadline.
    await db.probe.updateMany({ where, data: { dueAt: new Date(+now + LOOK_AGAIN_MS) } });
    return;
  }

  const outages: Span[] = await db.pingOutage.findMany({
    where: { until: { gt: expected.from }, from: { lt: expected.until } },
  });
  if (heardUntil < expected.until) outages.push({ from: heardUntil, until: now });
  const settings = vault.unseal(probe.sealed) as HeartbeatSettings;
  const { result, next } =
    outages.length > 0 ? excused(settings, expected, outages) : missed(settings, expected, now);
  await changeAsMonitor(services, projectId, async (change) => {
    const { tx } = change;
    if ((await tx.probe.updateMany({ where, data: next })).count === 0) return;
    await recordResult(change, await tx.monitor.findUniqueOrThrow({ where: { id: monitorId } }), result);
  });
}

/** It fails again with each further period. */
function missed(
  settings: HeartbeatSettings,
  expected: Span,
  now: Date,
): { result: Result; next: Expectation } {
  const time = expected.until.toISOString().slice(0, 19).replace('T', ' ');
  return {
    result: { outcome: 'FAILING', message: `No ping had come by ${time} UTC.` },
    next: awaitPing({ ...settings, graceSeconds: 0 }, now),
  };
}

/**
 * The job is taken to have pinged during an outage, so its next ping is due a period after that. Only an outage at that
 * time excuses it again. Otherwise frequent restarts would hide a dead job for ever.
 */
function excused(
  settings: HeartbeatSettings,
  expected: Span,
  outages: Span[],
): { result: Result; next: Expectation } {
  const first = outages.reduce((least, { from }) => Math.min(least, +from), Infinity);
  const last = outages.reduce((most, { until }) => Math.max(most, +until), 0);
  const soonest = Math.max(first, +expected.from) + (settings.periodSeconds - settings.graceSeconds) * 1000;
  return {
    result: { outcome: 'NO_DATA', message: 'No ping came, but Belfry was down for some of the time.' },
    next: { ...awaitPing(settings, new Date(last)), expectedFrom: new Date(Math.max(soonest, last)) },
  };
}
