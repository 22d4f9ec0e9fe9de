import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Monitor } from '../../generated/prisma/client.ts';
import { inputError } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import type { Change } from '../../status/change.ts';
import { noRun } from '../monitors/judge.ts';
import { MAX_WINDOW_VALUES } from '../monitors/window.ts';
import { awaitPing, rotateHeartbeat } from './heartbeats/pings.ts';
import type { HeartbeatSettings } from './kinds/heartbeat.ts';
import { checkKinds } from './kinds/registry.ts';
import { wakeChecks } from './schedule.ts';
import { type CheckSettings, openCheck, settleCheck } from './settings.ts';

const noHeartbeat = { pingHash: null, pingedAt: null, expectedFrom: null, expectedBy: null };

export interface SavedMonitor {
  monitor: Monitor;
  /** Set when its check has just become a heartbeat. */
  heartbeatUrl: string | null;
}

/** Stores a monitor's `check` input: undefined keeps the check, and null removes it. */
export async function saveCheck(
  services: Services,
  { tx, now }: Change,
  monitor: Monitor,
  input: unknown,
): Promise<SavedMonitor> {
  const where = { monitorId: monitor.id };
  if (input === null) {
    await tx.probe.deleteMany({ where });
    return { monitor, heartbeatUrl: null };
  }
  const probe = await tx.probe.findUnique({ where });
  const stored = probe && openCheck(services, probe);
  const check = input === undefined ? stored : settleCheck(input, stored);
  if (check) requireFittingRule(check, monitor);
  // Saving the same again must not put off a heartbeat's deadline.
  if (!check || isDeepStrictEqual(check, stored)) return { monitor, heartbeatUrl: null };

  const { kind, settings, everySeconds, paused } = check;
  const data = {
    kind,
    everySeconds,
    sealed: services.vault.seal(settings),
    revision: randomUUID(),
    ...firstRound(check, now),
    ...(paused && { dueAt: null }),
  };
  await tx.probe.upsert({ where, create: { ...where, ...data }, update: data });
  await wakeChecks(tx);
  const isNewHeartbeat = kind === 'heartbeat' && stored?.kind !== kind;
  const isAnother = stored && !isDeepStrictEqual(settings, stored.settings);
  return {
    monitor: isAnother ? await tx.monitor.update({ where: { id: monitor.id }, data: noRun }) : monitor,
    heartbeatUrl: isNewHeartbeat ? await rotateHeartbeat(services, tx, monitor.id) : null,
  };
}

/** Refuses a rule that could not judge the check's results. */
export function requireFittingRule(
  { kind, everySeconds }: Pick<CheckSettings, 'kind' | 'everySeconds'>,
  { threshold, windowMinutes }: Pick<Monitor, 'threshold' | 'windowMinutes'>,
): void {
  const { givesValues, caller } = checkKinds[kind]!;
  if (givesValues && threshold === null)
    throw inputError('REQUIRED', ['threshold'], 'A query needs a threshold to hold its value against.');
  const leastSeconds = Math.floor(((windowMinutes ?? 0) * 60) / MAX_WINDOW_VALUES) + 1;
  if (caller && everySeconds < leastSeconds) {
    const message = `A window holds ${MAX_WINDOW_VALUES.toLocaleString('en')} values at most. Shorten it, or leave at least ${leastSeconds} seconds between checks.`;
    throw inputError('TOO_MANY', ['windowMinutes'], message);
  }
}

function firstRound({ kind, settings }: CheckSettings, now: Date): { dueAt: Date } {
  return kind === 'heartbeat'
    ? awaitPing(settings as HeartbeatSettings, now)
    : { ...noHeartbeat, dueAt: now };
}
