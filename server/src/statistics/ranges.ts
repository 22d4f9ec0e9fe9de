export const DAY_MS = 86_400_000;

/** The spans that the overview offers, in days. */
export const ranges = [7, 30, 90];

export const LONGEST_RANGE_MS = Math.max(...ranges) * DAY_MS;
