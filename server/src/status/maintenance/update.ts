import type { z } from 'zod';
import type { Maintenance } from '../../generated/prisma/client.ts';
import { once } from '../../platform/idempotency.ts';
import { inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { settleStatus } from '../component-status.ts';
import { newGroupIdsOf } from '../customers/only-for.ts';
import { partFromLostReaders } from '../customers/parting.ts';
import { refuseSilentNotice } from '../incidents/inputs.ts';
import { recordRevisions } from '../revisions/record.ts';
import { readMaintenance } from './by-hand.ts';
import { componentsOf, findComponents, idsOf, settleMaintained } from './components.ts';
import { editsBetween } from './corrections.ts';
import { maintenanceChanges } from './inputs.ts';
import { type MaintenanceResult, tell } from './publishing.ts';
import { releaseAlerts, reminderTime, revise } from './steps.ts';
import { checkWindow, readTime } from './window.ts';

type Changes = z.infer<typeof maintenanceChanges>;
type Window = Pick<Maintenance, 'startsAt' | 'endsAt' | 'remindAt'>;

/**
 * Reschedules or updates maintenance. Once people have heard of it, a new window, other components or other groups are
 * told unless it is `silent`, and words unless `notify` is false.
 * `input` is a `maintenanceChanges` of inputs.ts.
 */
export async function updateMaintenance(
  change: Change,
  id: string,
  input: unknown,
): Promise<MaintenanceResult> {
  const { tx, project } = change;
  const parsed = parseInput(maintenanceChanges, input);
  refuseSilentNotice(parsed);
  const call = { projectId: project.id, action: 'maintenanceUpdate', key: parsed.idempotencyKey };
  const { eventId } = await once(tx, { ...call, input: { id, ...parsed } }, async () => ({
    eventId: (await applyChanges(change, id, parsed)).event?.id,
  }));
  const mayNarrow = parsed.onlyFor !== undefined || parsed.components !== undefined;
  return {
    parting: mayNarrow ? await partFromLostReaders(change, id) : undefined,
    maintenance: await tx.maintenance.findUniqueOrThrow({ where: { id } }),
    event: eventId ? await tx.event.findUnique({ where: { id: eventId } }) : null,
  };
}

async function applyChanges(change: Change, id: string, parsed: Changes): Promise<MaintenanceResult> {
  const { body, notify, silent, title, impact, timeZone, autoComplete, notices } = parsed;
  const before = await readMaintenance(change, id);
  const window = newWindow(before, parsed, change.now);
  const scope = parsed.components && (await replaceComponents(change, before, parsed.components));
  const onlyFor = await newGroupIdsOf(change, before, parsed.onlyFor);
  const changes = { title, impact, timeZone, autoComplete, notices, scope, onlyFor, ...window };
  const maintenance = await revise(change, before, changes, { body });
  if (onlyFor) await settleMaintained(change, id, change.now);
  await recordRevisions(change, id, editsBetween(before, maintenance));

  const isNews = window !== undefined || scope !== undefined || onlyFor !== undefined;
  const tells = (before.told && isNews) || (notify ?? (before.told && !!body));
  if (silent || !tells) return { maintenance, event: null };
  if (!before.told && before.status === 'SCHEDULED')
    return tell(change, maintenance, 'maintenance.scheduled');

  // Those who follow a component that it no longer affects hear that too.
  const scopes = [before.scope, maintenance.scope];
  return tell(
    change,
    maintenance,
    'maintenance.updated',
    scopes.some((each) => each.length === 0) ? [] : scopes.flat(),
    window && before.told ? before : undefined,
  );
}

/** Undefined if the window stays as it is. */
function newWindow(before: Maintenance, given: Changes, now: Date): Window | undefined {
  const zone = given.timeZone ?? before.timeZone;
  const read = (field: 'startsAt' | 'endsAt'): Date =>
    given[field] === undefined ? before[field] : readTime(given[field], zone, field);
  const [startsAt, endsAt] = [read('startsAt'), read('endsAt')];
  const startMoves = startsAt.getTime() !== before.startsAt.getTime();
  const endMoves = endsAt.getTime() !== before.endsAt.getTime();

  if (startMoves && before.status === 'IN_PROGRESS')
    throw inputError('NOT_ALLOWED', ['startsAt'], 'It has started, so only its end can move.');
  if (startMoves && startsAt <= now)
    throw inputError(
      'INVALID',
      ['startsAt'],
      'This time has passed. You can start the maintenance now instead.',
    );
  if (endsAt <= now && (endMoves || (given.autoComplete && !before.autoComplete)))
    throw inputError(
      'INVALID',
      ['endsAt'],
      'This time has passed. Give a later end, or complete the maintenance.',
    );
  if (!startMoves && !endMoves) return undefined;

  checkWindow({ startsAt, endsAt });
  const remindAt = startMoves ? reminderTime(startsAt, now, before.remindAt !== null) : before.remindAt;
  return { startsAt, endsAt, remindAt };
}

/** Gives the new scope, or undefined if the components are those that it has. */
async function replaceComponents(
  change: Change,
  maintenance: Maintenance,
  keys: string[],
): Promise<string[] | undefined> {
  const { tx } = change;
  const maintenanceId = maintenance.id;
  const had = new Set(idsOf(await componentsOf(change, maintenanceId)));
  const scope = idsOf(await findComponents(change, keys, [...had]));
  if (scope.length === had.size && scope.every((id) => had.has(id))) return undefined;

  await tx.maintainedComponent.deleteMany({ where: { maintenanceId } });
  await tx.maintainedComponent.createMany({
    data: scope.map((componentId) => ({ maintenanceId, componentId })),
  });
  if (maintenance.status === 'IN_PROGRESS') {
    await settleStatus(change, [...had, ...scope]);
    await releaseAlerts(change);
  }
  return scope;
}
