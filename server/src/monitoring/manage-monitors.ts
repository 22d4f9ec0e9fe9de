import { z } from 'zod';
import { FailsWhen, Measure, type Monitor, Severity } from '../generated/prisma/client.ts';
import { refuseIfDeclared } from '../platform/declared.ts';
import { ifGiven, inputError, line, name, parseInput, wholeNumber } from '../platform/input.ts';
import { key } from '../platform/names.ts';
import type { Services } from '../platform/services.ts';
import type { Change } from '../status/change.ts';
import { findComponent } from '../status/components.ts';
import { abandonIncidents, alarmSettings, soundAlarm } from './alarms/alarm.ts';
import type { Finding } from './alarms/finding.ts';
import { saveCheck, type SavedMonitor } from './checks/save.ts';
import { copyTimesOf } from './history/shown.ts';
import { findingOf, noRun } from './monitors/judge.ts';
import { amount, MAX_WINDOW_MINUTES } from './monitors/window.ts';

const MAX_MONITORS = 2000;

export const monitorChanges = alarmSettings.extend({
  name: ifGiven(name),
  severity: ifGiven(z.enum(Severity)),
  component: key.nullish(),
  environment: line(100)
    .transform((text) => text || null)
    .nullish(),
  threshold: amount.nullish(),
  failsWhen: ifGiven(z.enum(FailsWhen)),
  measure: ifGiven(z.enum(Measure)),
  windowMinutes: wholeNumber(1, MAX_WINDOW_MINUTES).nullish(),
  failuresToOpen: ifGiven(wholeNumber(1, 1000)),
  passesToResolve: ifGiven(wholeNumber(1, 1000)),
  showResponseTime: ifGiven(z.boolean()),
  check: z.unknown().optional(),
});

const newMonitor = monitorChanges.extend({ key, name });

const ruleFields = ['threshold', 'failsWhen', 'measure', 'windowMinutes'] as const;

/** The one that an input's `monitor` names by key. */
export async function findMonitor({ tx, project }: Change, input: unknown): Promise<Monitor> {
  const given = parseInput(z.object({ monitor: key }), input).monitor;
  const monitor = await tx.monitor.findUnique({
    where: { projectId_key: { projectId: project.id, key: given } },
  });
  if (!monitor) throw inputError('NOT_FOUND', ['monitor'], `There is no monitor "${given}".`);
  return monitor;
}

export async function createMonitor(
  services: Services,
  change: Change,
  input: unknown,
): Promise<SavedMonitor> {
  const {
    tx,
    project: { id: projectId },
    now,
  } = change;
  const { component, check, ...given } = parseInput(newMonitor, input);
  if ((await tx.monitor.count({ where: { projectId } })) >= MAX_MONITORS)
    throw inputError('TOO_MANY', null, `A project can have ${MAX_MONITORS.toLocaleString('en')} monitors.`);

  const data = {
    ...given,
    projectId,
    componentId: component && (await findComponent(change, component)).id,
    createdAt: now,
  };
  const [monitor] = await tx.monitor.createManyAndReturn({ data, skipDuplicates: true });
  if (!monitor) throw inputError('TAKEN', ['key'], 'Another monitor has this key.');
  checkRule(monitor);
  await tx.alarm.create({ data: { projectId, monitorId: monitor.id } });
  return saveCheck(services, change, monitor, check);
}

export async function updateMonitor(
  services: Services,
  change: Change,
  before: Monitor,
  input: unknown,
): Promise<SavedMonitor> {
  await refuseIfDeclared(change.tx, before.id);
  const { component, check, ...given } = parseInput(monitorChanges, input);
  if (given.measure === 'VALUE') given.windowMinutes ??= null;
  const hasNewRule = ruleFields.some((field) => given[field] !== undefined && given[field] !== before[field]);
  const { alarm, ...monitor } = await change.tx.monitor.update({
    where: { id: before.id },
    data: {
      ...given,
      componentId: component && (await findComponent(change, component)).id,
      ...(hasNewRule && noRun),
    },
    include: { alarm: true },
  });
  checkRule(monitor);
  if (monitor.showResponseTime && !before.showResponseTime)
    await copyTimesOf(change.tx, [monitor], change.now);
  if (alarm?.hold)
    await soundAlarm(change, { ...alarm, monitor }, findingOf(monitor, (alarm.finding as Finding).details));
  return saveCheck(services, change, monitor, check);
}

export async function deleteMonitor(change: Change, { id }: Monitor): Promise<void> {
  await refuseIfDeclared(change.tx, id);
  await abandonIncidents(change, { monitorId: id });
  await change.tx.monitor.delete({ where: { id } });
}

/** Checked on the stored row, which has the defaults and the fields that a change left alone. */
export function checkRule({
  measure,
  threshold,
  windowMinutes,
}: Pick<Monitor, (typeof ruleFields)[number]>): void {
  if (measure === 'VALUE') {
    if (windowMinutes !== null)
      throw inputError('INVALID', ['windowMinutes'], 'Only a count, mean or percentile has a window.');
  } else if (threshold === null)
    throw inputError('REQUIRED', ['threshold'], 'This measure needs a threshold.');
  else if (windowMinutes === null)
    throw inputError('REQUIRED', ['windowMinutes'], 'This measure needs a window.');
}
