/** What came of an import's rows. Each row counts in one of `added`, `existing` and `refused`. */
export interface Tally {
  added: number;
  /** Of the added, those who will be told nothing. */
  inactive: number;
  existing: number;
  /** Of the existing, those who are unsubscribed and erased. */
  unsubscribed: number;
  /** Of the existing, those who were active and are told nothing from now on, for a bounce or a complaint. */
  suppressed: number;
  /** Of the existing, opt-outs and bounces that are passed over, since the person has signed up after them. */
  outdated: number;
  refused: number;
}

export const noRows: Readonly<Tally> = {
  added: 0,
  inactive: 0,
  existing: 0,
  unsubscribed: 0,
  suppressed: 0,
  outdated: 0,
  refused: 0,
};

export function sumOf(one: Tally, other: Tally): Tally {
  const sum = { ...noRows };
  for (const count of Object.keys(sum) as (keyof Tally)[]) sum[count] = one[count] + other[count];
  return sum;
}
