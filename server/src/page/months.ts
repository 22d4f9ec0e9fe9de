// Months are written as 2027-03, which sorts as they do.

/** The months that have a page. */
export interface MonthRange {
  first: string;
  last: string;
}

export function monthAfter(month: string, steps = 1): string {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + steps);
  return date.toISOString().slice(0, 7);
}

/** Latest first. */
export function monthsIn({ first, last }: MonthRange, most = Infinity): string[] {
  const months = [];
  for (let month = last; month >= first && months.length < most; month = monthAfter(month, -1))
    months.push(month);
  return months;
}

/** Latest first. */
export function yearsIn(range: MonthRange): number[] {
  return [...new Set(monthsIn(range).map((month) => Number(month.slice(0, 4))))];
}
