export interface Plan {
  /** Scales a number of messages. */
  size(full: number): number;
  rounds: number;
  /** The figures mean nothing, so what only makes them exact can be left out. */
  isTrial: boolean;
}

export interface Row {
  work: string;
  unit: string;
  figure: number;
  baseline?: [name: string, figure: number];
  /** What figure ÷ baseline should reach, or without a baseline, the figure. */
  goal?: { atLeast?: number; atMost?: number };
}

export type Scenario = (plan: Plan) => Promise<Row[]>;

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Runs a round several times, and gives the median of each of its figures. */
export async function medians<Figures extends Record<string, number>>(
  rounds: number,
  round: () => Promise<Figures>,
) {
  const results: Figures[] = [];
  while (results.length < rounds) results.push(await round());
  const names = Object.keys(results[0]);
  return Object.fromEntries(
    names.map((name) => [name, median(results.map((result) => result[name]))]),
  ) as Figures;
}

export const shown = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export const header = '| work | Belfry | baseline | ratio | goal |\n| --- | --- | --- | --- | --- |';

export function line({ work, unit, figure, baseline, goal }: Row) {
  const ratio = figure / (baseline?.[1] ?? 1);
  const { atLeast, atMost } = goal ?? {};
  const isMet = ratio >= (atLeast ?? 0) && ratio <= (atMost ?? Infinity);
  const bound = [atLeast !== undefined && `≥ ${atLeast}`, atMost !== undefined && `≤ ${atMost}`]
    .filter(Boolean)
    .join(' and ');
  const cells = [
    work,
    `${shown(figure)} ${unit}`.trim(),
    baseline && `${shown(baseline[1])} ${unit}: ${baseline[0]}`,
    baseline && shown(ratio),
    goal && `${bound}, ${isMet ? 'met' : '**missed**'}`,
  ];
  return `| ${cells.map((cell) => cell ?? '').join(' | ')} |`;
}
