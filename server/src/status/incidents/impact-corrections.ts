import { z } from 'zod';
import { ComponentStatus, type Incident } from '../../generated/prisma/client.ts';
import { ifGiven, inputError, parseInput } from '../../platform/input.ts';
import { key } from '../../platform/names.ts';
import type { Change } from '../change.ts';
import { type Impact, storeImpacts, takeOff } from './impacts.ts';
import { notAffected, pastTime } from './inputs.ts';
import { readIncident } from './publishing.ts';
import { correctTimes } from './time-corrections.ts';
import { entryTime } from './timeline.ts';

const MAX_IMPACTS = 10_000;

const givenImpact = z.object({
  component: key,
  status: z.enum(ComponentStatus).exclude(['OPERATIONAL'], 'Leave out the times when it was operational.'),
  since: pastTime,
  until: pastTime,
});

const corrections = z.object({
  startedAt: pastTime,
  resolvedAt: pastTime,
  impacts: ifGiven(
    z.array(givenImpact).max(MAX_IMPACTS, `Give at most ${MAX_IMPACTS.toLocaleString('en')}.`),
  ),
  notAffected,
});

/** Corrects when an incident was, and what it affected when. It tells nobody, and uptime follows. */
export async function correctImpact(change: Change, id: string, input: unknown): Promise<void> {
  const { impacts = [], notAffected = [], ...times } = parseInput(corrections, input);
  const incident = await correctTimes(change, await readIncident(change, id), times);
  if (impacts.length > 0) await storeImpacts(change, incident, await readImpacts(change, incident, impacts));
  await takeOffNamed(change, incident, notAffected, impacts);
}

/** For an input's `notAffected`, which cannot name what the same input calls `affected`. Says whether any was on it. */
export async function takeOffNamed(
  change: Change,
  incident: Incident,
  keys: string[],
  affected: { component: string }[],
): Promise<boolean> {
  if (keys.length === 0) return false;
  const idOf = await componentFinder(change, keys);
  const affectedKeys = new Set(affected.map(({ component }) => component));
  const componentIds = keys.map((component, index) => {
    const field = ['notAffected', `${index}`];
    if (affectedKeys.has(component))
      throw inputError('INVALID', field, `"${component}" is given a status too.`);
    return idOf(component, field);
  });
  return takeOff(change, incident, componentIds);
}

async function readImpacts(
  change: Change,
  { startedAt, resolvedAt }: Incident,
  given: z.infer<typeof givenImpact>[],
): Promise<Impact[]> {
  const idOf = await componentFinder(
    change,
    given.map(({ component }) => component),
  );
  const impacts = given.map(({ component, status, ...times }, index): Impact => {
    const path = (field: string): string[] => ['impacts', `${index}`, field];
    function read(field: 'since' | 'until'): Date | undefined {
      const time = times[field] && entryTime(change, path(field), times[field]);
      if (time && time < startedAt)
        throw inputError('INVALID', path(field), "This is before the incident's start.");
      if (time && resolvedAt && time > resolvedAt)
        throw inputError('INVALID', path(field), "This is after the incident's end.");
      return time;
    }
    const [since, until] = [read('since') ?? startedAt, read('until') ?? resolvedAt];
    if (until && until < since)
      throw inputError('INVALID', path('until'), 'This is before the impact begins.');
    return { componentId: idOf(component, path('component')), status, since, until };
  });
  refuseOverlaps(impacts);
  return impacts;
}

function refuseOverlaps(impacts: Impact[]): void {
  const ends = new Map<string, number>();
  const inOrder = [...impacts.entries()].sort(
    ([, one], [, other]) => Number(one.since) - Number(other.since),
  );
  for (const [index, { componentId, since, until }] of inOrder) {
    if (Number(since) < (ends.get(componentId) ?? 0))
      throw inputError(
        'INVALID',
        ['impacts', `${index}`, 'since'],
        'The component has another impact at this time.',
      );
    ends.set(componentId, until?.getTime() ?? Infinity);
  }
}

/** It finds archived components too, since their past can be wrong. */
async function componentFinder(
  { tx, project }: Change,
  keys: string[],
): Promise<(component: string, field: string[]) => string> {
  const known = await tx.component.findMany({
    where: { projectId: project.id, key: { in: [...new Set(keys)] } },
  });
  const ids = new Map(known.map((component) => [component.key, component.id]));
  return (component, field) => {
    const id = ids.get(component);
    if (!id) throw inputError('NOT_FOUND', field, `There is no component "${component}".`);
    return id;
  };
}
