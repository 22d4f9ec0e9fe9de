import { z } from 'zod';
import { CheckOutcome, type Monitor, type MonitorCheck } from '../../generated/prisma/client.ts';
import { ifGiven, inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../../status/change.ts';
import { update } from '../../status/incidents/inputs.ts';
import { entryTime } from '../../status/incidents/timeline.ts';
import { tidy } from '../alarms/machine-text.ts';
import { countCheck, verdictOn } from './judge.ts';
import { wantsEnough } from './low-count.ts';
import { amount, MAX_WINDOW_VALUES, measureWindow, windowStart } from './window.ts';

const result = update.pick({ at: true, idempotencyKey: true }).extend({
  outcome: ifGiven(z.enum(CheckOutcome)),
  value: ifGiven(amount),
  message: ifGiven(z.string().transform((text) => tidy(text, 2000))),
});

export type Result = Partial<z.infer<typeof result>> & { responseMs?: number };

export interface Reported {
  monitor: Monitor;
  check: MonitorCheck;
}

/** Records a result that was given through the API. */
export async function reportResult(change: Change, before: Monitor, input: unknown): Promise<Reported> {
  return recordResult(change, before, parseInput(result, input));
}

/** Records one result, and lets it move the monitor unless it is late, an error or no data. */
export async function recordResult(change: Change, before: Monitor, reported: Result): Promise<Reported> {
  const { tx, now } = change;
  const given = asCounted(before, reported);
  const { outcome, value, idempotencyKey } = given;
  if ((outcome === undefined) === (value === undefined))
    throw inputError('INVALID', ['outcome'], 'Give either an outcome or a value.');
  if (value !== undefined && before.threshold === null)
    throw inputError('NOT_ALLOWED', ['value'], 'This monitor has no threshold to hold a value against.');

  const monitorId = before.id;
  const first = idempotencyKey && (await tx.monitorCheck.findFirst({ where: { monitorId, idempotencyKey } }));
  if (first) return { monitor: before, check: first };

  const at = entryTime(change, 'at', given.at);
  const newest = isNewest(before, at);
  // A window does not mind the order of its values.
  const late = value !== undefined && before.windowMinutes ? at <= windowStart(before, now) : !newest;
  const stored = await tx.monitorCheck.create({ data: { ...given, monitorId, at, late } });
  if (late) return { monitor: before, check: stored };

  const check = value === undefined ? stored : await holdAgainstThreshold(change, before, stored);
  const sight = sighted(before, outcome, at);
  const monitor = newest ? await tx.monitor.update({ where: { id: monitorId }, data: sight }) : before;
  return {
    monitor: sight.blind || !check.outcome ? monitor : await countCheck(change, monitor, check),
    check,
  };
}

export function isNewest({ judgedAt }: Monitor, at: Date): boolean {
  return !judgedAt || at >= judgedAt;
}

/** What a monitor keeps of its newest result. An error or no data makes no other result late. */
export function sighted(
  before: Monitor,
  outcome: CheckOutcome | null | undefined,
  at: Date,
): Pick<Monitor, 'blind' | 'judgedAt'> {
  const blind = outcome === 'ERROR' || outcome === 'NO_DATA';
  return { blind, judgedAt: blind ? before.judgedAt : at };
}

/** Where too few results are the failure, a pass is a sign of life, and counts as a value does. */
function asCounted(monitor: Monitor, given: Result): Result {
  const isPing = given.outcome === 'PASSING' && given.value === undefined;
  return isPing && wantsEnough(monitor) ? { ...given, outcome: undefined, value: 1 } : given;
}

async function holdAgainstThreshold(
  { tx, now }: Change,
  monitor: Monitor,
  { id, value }: MonitorCheck,
): Promise<MonitorCheck> {
  const { size, measured } =
    monitor.measure === 'VALUE'
      ? { size: 1, measured: value }
      : await measureWindow(tx, monitor, monitor.measure, now);
  if (size > MAX_WINDOW_VALUES) {
    const message = `A window holds ${MAX_WINDOW_VALUES.toLocaleString('en')} values at most. Send a sample, or shorten the window.`;
    throw inputError('TOO_MANY', ['value'], message);
  }
  return tx.monitorCheck.update({
    where: { id },
    data: { measured, outcome: await verdictOn(tx, monitor, measured!, now) },
  });
}
