import { DateTime } from 'luxon';
import { z } from 'zod';
import { inputError } from '../../platform/input.ts';

/** A condition on a time, for Prisma. */
export interface Period {
  gte?: Date;
  lt?: Date;
}

const bound = z.union([z.iso.date(), z.iso.datetime({ offset: true })], {
  error: 'Use a day such as 2027-03-06, or a time such as 2027-03-06T22:00:00Z.',
});

export const periodFields = { from: bound.optional(), to: bound.optional() };

/** A day is one of the zone's, and both the first and the last day are in the period. */
export function periodOf({ from, to }: { from?: string; to?: string }, zone: string): Period {
  const start = from ? DateTime.fromISO(from, { zone }) : undefined;
  const end = to ? DateTime.fromISO(to, { zone }) : undefined;
  const period = {
    gte: start?.toJSDate(),
    lt: (to?.includes('T') ? end : end?.plus({ days: 1 }).startOf('day'))?.toJSDate(),
  };
  if (period.gte && period.lt && period.lt <= period.gte)
    throw inputError('INVALID', ['to'], 'The end must be after the start.');
  return period;
}
