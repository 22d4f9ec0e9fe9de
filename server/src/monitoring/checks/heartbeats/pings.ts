import { randomToken } from '../../../access/tokens.ts';
import type { Transaction } from '../../../platform/database.ts';
import { inputError } from '../../../platform/input.ts';
import type { Services } from '../../../platform/services.ts';
import { changeAsMonitor } from '../../monitors/change.ts';
import { recordResult } from '../../monitors/report.ts';
import type { HeartbeatSettings } from '../kinds/heartbeat.ts';

const PURPOSE = 'heartbeat';

/** When a heartbeat's next ping should come, and when Belfry looks whether it has. */
export interface Expectation {
  expectedFrom: Date;
  expectedBy: Date;
  dueAt: Date;
}

export function awaitPing({ periodSeconds, graceSeconds }: HeartbeatSettings, from: Date): Expectation {
  const expectedBy = new Date(+from + (periodSeconds + graceSeconds) * 1000);
  return { expectedFrom: from, expectedBy, dueAt: expectedBy };
}

/** Gives a heartbeat a new URL, of which only a hash is kept. */
export async function rotateHeartbeat(
  { vault, settings }: Services,
  tx: Transaction,
  monitorId: string,
): Promise<string> {
  const secret = randomToken();
  const { count } = await tx.probe.updateMany({
    where: { monitorId, kind: 'heartbeat' },
    data: { pingHash: vault.hash(PURPOSE, secret) },
  });
  if (count === 0) throw inputError('NOT_ALLOWED', ['monitor'], 'This monitor has no heartbeat.');
  return `${settings.hooksUrl}/hooks/heartbeats/${secret}`;
}

/** Takes a job's word that it has run, or has failed. False if no heartbeat has this secret. */
export async function takePing(services: Services, secret: string, failure: string | null): Promise<boolean> {
  const { db, vault, clock } = services;
  const pingHash = vault.hash(PURPOSE, secret);
  const probe = await db.probe.findUnique({ where: { pingHash }, include: { monitor: true } });
  if (!probe) return false;

  // Before the project's lock, so that waiting for it does not make the ping late.
  const now = clock.now();
  const { count } = await db.probe.updateMany({
    where: { pingHash, revision: probe.revision, dueAt: { not: null } },
    data: { pingedAt: now, ...awaitPing(vault.unseal(probe.sealed) as HeartbeatSettings, now) },
  });
  if (count === 0) return true;
  await changeAsMonitor(services, probe.monitor.projectId, async (change) => {
    const monitor = await change.tx.monitor.findUnique({ where: { id: probe.monitorId } });
    const outcome = failure ? 'FAILING' : 'PASSING';
    if (monitor) await recordResult(change, monitor, { outcome, message: failure ?? 'A ping arrived.' });
  });
  return true;
}
