import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Monitor } from '../../generated/prisma/client.ts';
import { inputError } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import type { Change } from '../../status/change.ts';
import { awaitPing, rotateHeartbeat } from './heartbeats/pings.ts';
import type { HeartbeatSettings } from './kinds/heartbeat.ts';
import { checkKinds } from './kinds/registry.ts';
import { type CheckSettings, openCheck, settleCheck } from './settings.ts';

const noHeartbeat = { pingHash: null, pingedAt: null, expectedFrom: null, expectedBy: null };

/** Stores a monitor's `check` input: undefined keeps the check, and null removes it. Gives a new heartbeat's URL. */
export async function saveCheck(
  services: Services,
  { tx, now }: Change,
  monitor: Monitor,
  input: unknown,
): Promise<string | null> {
  const where = { monitorId: monitor.id };
  if (input === null) {
    await tx.probe.deleteMany({ where });
    return null;
  }
  const probe = await tx.probe.findUnique({ where });
  const stored = probe && openCheck(services, probe);
  const check = input === undefined ? stored : settleCheck(input, stored);
  if (check) requireThreshold(check.kind, monitor);
  // Saving the same again must not put off a heartbeat's deadline.
  if (!check || isDeepStrictEqual(check, stored)) return null;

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
  const isNewHeartbeat = kind === 'heartbeat' && stored?.kind !== kind;
  return isNewHeartbeat ? rotateHeartbeat(services, tx, monitor.id) : null;
}

export function requireThreshold(kind: string, { threshold }: Pick<Monitor, 'threshold'>): void {
  if (checkKinds[kind]!.givesValues && threshold === null)
    throw inputError('REQUIRED', ['threshold'], 'A query needs a threshold to hold its value against.');
}

function firstRound({ kind, settings }: CheckSettings, now: Date): { dueAt: Date } {
  return kind === 'heartbeat'
    ? awaitPing(settings as HeartbeatSettings, now)
    : { ...noHeartbeat, dueAt: now };
}
