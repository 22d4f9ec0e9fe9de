import { z } from 'zod';
import type { Component } from '../../generated/prisma/client.ts';
import { inputError, parseInput } from '../../platform/input.ts';
import { key } from '../../platform/names.ts';
import type { Change } from '../change.ts';
import { findComponent } from '../components.ts';
import { pastTime } from '../incidents/inputs.ts';
import { entryTime } from '../incidents/timeline.ts';

const correction = z.object({ component: key, period: z.int32(), since: pastTime, until: pastTime });

/** Corrects when a component had a status that was set on it directly. It tells nobody, and uptime follows. */
export async function correctOwnStatusTimes(change: Change, input: unknown): Promise<Component> {
  const { tx } = change;
  const given = parseInput(correction, input);
  const component = await findComponent(change, given.component);
  const causeId = component.id;
  const span = await tx.statusSpan.findFirst({ where: { id: given.period, causeId } });
  if (!span) throw inputError('NOT_FOUND', ['period'], 'The component has no such period.');
  if (given.until && !span.until)
    throw inputError('NOT_ALLOWED', ['until'], 'This status still lasts. Set another one first.');

  const since = given.since ? entryTime(change, 'since', given.since) : span.since;
  const until = given.until ? entryTime(change, 'until', given.until) : span.until;
  if (until && until < since)
    throw given.until
      ? inputError('INVALID', ['until'], 'This cannot be before the start.')
      : inputError('INVALID', ['since'], 'This cannot be after the end.');
  await tx.statusSpan.update({ where: { id: span.id }, data: { since, until } });
  return component;
}
