import { Duration } from 'luxon';
import type { Measure, Monitor, MonitorCheck } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Change } from '../../status/change.ts';
import { soundAlarm } from '../alarms/alarm.ts';
import type { Finding } from '../alarms/finding.ts';
import { escapeMarkdown } from '../alarms/machine-text.ts';
import { isLowCountExcused, wantsEnough } from './low-count.ts';

export type PassOrFail = 'PASSING' | 'FAILING';

/** Results from before a change of the check or the rule make no run with those after it. */
export const noRun = { failuresInARow: 0, passesInARow: 0 };

/** The threshold itself passes. */
export function isBeyond(
  { threshold, failsWhen }: Pick<Monitor, 'threshold' | 'failsWhen'>,
  measured: number,
): boolean {
  return failsWhen === 'ABOVE' ? measured > threshold! : measured < threshold!;
}

/** Null for a count that is too low only as far as Belfry could see. */
export async function verdictOn(
  db: Transaction,
  monitor: Monitor,
  measured: number,
  now: Date,
): Promise<PassOrFail | null> {
  if (!isBeyond(monitor, measured)) return 'PASSING';
  return wantsEnough(monitor) && (await isLowCountExcused(db, monitor, now)) ? null : 'FAILING';
}

/** Where a monitor stands after one more pass or failure. */
export function counted(
  before: Monitor,
  failed: boolean,
): Pick<Monitor, 'failuresInARow' | 'passesInARow' | 'health'> {
  const failuresInARow = failed ? before.failuresInARow + 1 : 0;
  const passesInARow = failed ? 0 : before.passesInARow + 1;
  const isSettled = failed
    ? failuresInARow >= before.failuresToOpen
    : passesInARow >= before.passesToResolve || before.health !== 'FAILING';
  const health = !isSettled ? before.health : failed ? 'FAILING' : 'PASSING';
  return { failuresInARow, passesInARow, health };
}

/** Counts a stored pass or failure, and opens or resolves an incident once there are enough in a row. */
export async function countCheck(change: Change, before: Monitor, check: MonitorCheck): Promise<Monitor> {
  const failed = check.outcome === 'FAILING';
  const monitor = await change.tx.monitor.update({ where: { id: before.id }, data: counted(before, failed) });
  const { health } = monitor;
  const isFailing = failed && health === 'FAILING';
  if (isFailing || (health === 'PASSING' && before.health === 'FAILING')) {
    const alarm = await change.tx.alarm.findUniqueOrThrow({ where: { monitorId: monitor.id } });
    const finding = isFailing ? findingOf(monitor, detailsOf(monitor, check)) : null;
    await soundAlarm(change, { ...alarm, monitor }, finding);
  }
  return monitor;
}

export function findingOf({ name, severity, componentId, environment }: Monitor, details: string): Finding {
  return {
    title: `${name} is failing`,
    details,
    severity,
    components: componentId ? { [componentId]: severity } : {},
    beyondComponents: !componentId,
    environment,
  };
}

const nouns: Record<Measure, string> = {
  VALUE: 'value',
  COUNT: 'count',
  MEAN: 'mean',
  P75: '75th percentile',
};

function detailsOf(monitor: Monitor, { measured, message }: MonitorCheck): string {
  const { measure, windowMinutes, failsWhen, threshold, failuresInARow } = monitor;
  const window = windowMinutes
    ? ` over ${Duration.fromObject({ minutes: windowMinutes }, { locale: 'en' }).shiftTo('days', 'hours', 'minutes').removeZeros().toHuman()}`
    : '';
  const paragraphs = [
    failuresInARow === 1 ? 'Its latest check failed.' : `${failuresInARow} checks in a row have failed.`,
    measured !== null &&
      `The ${nouns[measure]}${window} is ${measured}, ${failsWhen.toLowerCase()} the threshold of ${threshold}.`,
    message && escapeMarkdown(message),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
