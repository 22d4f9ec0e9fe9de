import { isDeepStrictEqual } from 'node:util';
import { type Event, MaintenanceNotice, type MaintenanceSeries } from '../../generated/prisma/client.ts';
import { refuseIfDeclared } from '../../platform/declared.ts';
import { once } from '../../platform/idempotency.ts';
import { inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { groupIdsOf } from '../customers/only-for.ts';
import { cancelMaintenance } from '../maintenance/by-hand.ts';
import { findComponents, idsOf } from '../maintenance/components.ts';
import { announceWindows, type SeriesResult } from './announce.ts';
import { carryOver } from './carry-over.ts';
import {
  DEFAULT_DAYS_AHEAD,
  type GivenRecurrence,
  newSeries,
  refuseFlood,
  seriesChanges,
  type SeriesDetails,
  seriesEnding,
  seriesTiming,
  withDefaults,
} from './inputs.ts';
import { dayAt, occurrences, type Recurrence } from './recurrence.ts';
import { comingWindows, plannedWindow, recurrenceOf, type Window } from './windows.ts';

const MAX_SERIES = 200;

/** Starts a series, and announces the windows that are near enough. `input` is a `newSeries` of inputs.ts. */
export async function createSeries(change: Change, input: unknown): Promise<SeriesResult> {
  const { tx, project, now } = change;
  const { idempotencyKey: key, ...details } = parseInput(newSeries, input);
  const call = { projectId: project.id, action: 'maintenanceSeriesCreate', key, input: details };
  const { id, eventIds } = await once(tx, call, async () => {
    if (occurrences(beginning(details.recurrence, project.timeZone, now), now).next().done)
      throw inputError('INVALID', ['recurrence', 'lastDay'], 'No window falls between now and this day.');
    const { series, events } = await addSeries(change, details);
    return { id: series.id, eventIds: events.map(({ id }) => id) };
  });
  return {
    series: await tx.maintenanceSeries.findUniqueOrThrow({ where: { id } }),
    events: await tx.event.findMany({ where: { id: { in: eventIds } }, orderBy: { id: 'asc' } }),
  };
}

export async function addSeries(change: Change, details: SeriesDetails): Promise<SeriesResult> {
  const { tx, project, now } = change;
  const { components = [], notices, announceDaysAhead = DEFAULT_DAYS_AHEAD, ...given } = details;
  refuseFlood(given.recurrence, announceDaysAhead);
  if ((await tx.maintenanceSeries.count({ where: { projectId: project.id, endedAt: null } })) >= MAX_SERIES)
    throw inputError('TOO_MANY', null, `A project has at most ${MAX_SERIES} series. End one first.`);
  const series = await tx.maintenanceSeries.create({
    data: {
      ...given,
      projectId: project.id,
      scope: idsOf(await findComponents(change, components)),
      onlyFor: await groupIdsOf(change, given.onlyFor),
      notices: notices ?? Object.values(MaintenanceNotice),
      recurrence: beginning(given.recurrence, project.timeZone, now),
      announceDaysAhead,
      settledUntil: now,
      madeBy: change.author,
    },
  });
  return announceWindows(change, series);
}

/** Changes a series, and with it the windows that have not started. `input` is a `seriesChanges` of inputs.ts. */
export async function updateSeries(change: Change, id: string, input: unknown): Promise<SeriesResult> {
  const { tx, now } = change;
  const { components, ...given } = parseInput(seriesChanges, input);
  const before = await readSeries(change, id);
  await refuseIfDeclared(tx, id);
  const old = recurrenceOf(before);
  const recurrence = given.recurrence ? withDefaults(given.recurrence, old) : old;
  refuseFlood(recurrence, given.announceDaysAhead ?? before.announceDaysAhead);

  const series = await tx.maintenanceSeries.update({
    where: { id },
    data: {
      ...given,
      recurrence,
      scope: components && idsOf(await findComponents(change, components, before.scope)),
      onlyFor: await groupIdsOf(change, given.onlyFor),
      // New times never start a window on the spot.
      settledUntil: isDeepStrictEqual(recurrence, old) ? undefined : now,
      changedBy: change.author,
    },
  });
  return announceWindows(change, series, await carryOver(change, before, series));
}

/** Ends a series for good. Announced windows that have not started are cancelled, unless `keepAnnounced`. */
export async function endSeries(change: Change, id: string, input: unknown): Promise<SeriesResult> {
  const { tx, now } = change;
  const { body, keepAnnounced } = parseInput(seriesEnding, input);
  await readSeries(change, id);
  await refuseIfDeclared(tx, id);
  const series = await tx.maintenanceSeries.update({
    where: { id },
    data: { endedAt: now, dueAt: null, changedBy: change.author },
  });

  const events: Event[] = [];
  for (const { state, startsAt, maintenance } of keepAnnounced ? [] : await comingWindows(tx, series, now)) {
    if (state !== 'ANNOUNCED' || startsAt <= now) continue;
    const { event } = await cancelMaintenance(change, maintenance!.id, { body });
    if (event) events.push(event);
  }
  return { series, events };
}

/** Reads a series under the project's lock, and refuses one that was ended. */
export async function readSeries({ tx }: Change, id: string): Promise<MaintenanceSeries> {
  const series = await tx.maintenanceSeries.findUniqueOrThrow({ where: { id } });
  if (series.endedAt) throw inputError('NOT_ALLOWED', ['series'], 'This series was ended.');
  return series;
}

/** The first windows that a new series would have. `input` is a `seriesTiming` of inputs.ts. */
export function firstWindows(input: unknown, projectZone: string, now: Date, count: number): Window[] {
  const { announceDaysAhead = DEFAULT_DAYS_AHEAD, ...given } = parseInput(seriesTiming, input);
  const recurrence = beginning(given.recurrence, projectZone, now);
  refuseFlood(recurrence, announceDaysAhead);
  const windows: Window[] = [];
  for (const occurrence of occurrences(recurrence, now))
    if (windows.push(plannedWindow({ recurrence, announceDaysAhead }, occurrence)) >= count) break;
  return windows;
}

/** Unless it says otherwise, a new series begins today, in the project's zone. */
function beginning(given: GivenRecurrence, projectZone: string, now: Date): Recurrence {
  return withDefaults(given, { timeZone: projectZone, firstDay: dayAt(now, given.timeZone ?? projectZone) });
}
