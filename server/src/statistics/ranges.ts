import { DAY_MS } from '../platform/time.ts';

/** The spans that the overview offers, in days. */
export const ranges = [7, 30, 90];

export const LONGEST_RANGE_MS = Math.max(...ranges) * DAY_MS;
