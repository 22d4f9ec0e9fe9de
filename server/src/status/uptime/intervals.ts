/** In milliseconds since 1970. `until` is not part of it. */
export interface Interval {
  since: number;
  until: number;
}

/** The parts of the intervals that lie in the period. */
export function within<Item extends Interval>(intervals: Item[], period: Interval): Item[] {
  return intervals
    .filter(({ since, until }) => Math.max(since, period.since) < Math.min(until, period.until))
    .map((item) => ({
      ...item,
      since: Math.max(item.since, period.since),
      until: Math.min(item.until, period.until),
    }));
}

/** The same time, in order and without overlaps. */
export function merged(intervals: Interval[]): Interval[] {
  const result: Interval[] = [];
  for (const { since, until } of intervals.toSorted((one, other) => one.since - other.since)) {
    const last = result.at(-1);
    if (last && since <= last.until) last.until = Math.max(last.until, until);
    else result.push({ since, until });
  }
  return result;
}

/** What is left of a period without the gaps. */
export function without(period: Interval, gaps: Interval[]): Interval[] {
  const inside = merged(within(gaps, period));
  return [period.since, ...inside.map(({ until }) => until)]
    .map((since, index) => ({ since, until: inside[index]?.since ?? period.until }))
    .filter(({ since, until }) => since < until);
}

export function lengthOf(intervals: Interval[]): number {
  return intervals.reduce((sum, { since, until }) => sum + until - since, 0);
}
