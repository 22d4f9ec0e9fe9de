import { groupBy } from '../../server/src/platform/group-by.ts';
import type { Run } from './audit.ts';
import { channels } from './receivers.ts';

type Rounds = Run['rounds'];

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const most = (numbers: number[]) => Math.max(0, ...numbers);
const count = (number: number) => number.toLocaleString('en');
const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function repeats(rounds: Rounds, combine: typeof sum) {
  const byChannel = channels.map(
    (channel) => [channel, combine(rounds.map((each) => each.repeats[channel]))] as const,
  );
  const some = byChannel.filter(([, number]) => number > 0);
  return some.map(([channel, number]) => `${count(number)} by ${channel}`).join(', ') || '0';
}

/** The figures for the manual, and those of each fault, as Markdown. */
export function figuresOf(runs: Run[]) {
  const rounds = runs.flatMap((run) => run.rounds);
  const struck = rounds.filter(({ fault }) => fault);
  const total = [
    ['Faults', count(struck.length)],
    ['Seeds', count(runs.length)],
    ['Deliveries planned', count(sum(rounds.map((each) => each.deliveries)))],
    ['Messages that arrived', count(sum(rounds.map((each) => each.arrivals)))],
    [
      'Messages lost or out of order, and other broken promises',
      count(sum(runs.map((run) => run.breaches.length))),
    ],
    ['Reads of the status page', count(sum(runs.map((run) => run.pageReads)))],
    ['Reads that failed', count(sum(runs.map((run) => run.failedReads)))],
    ['Repeats in all', repeats(rounds, sum)],
    ['The most repeats from one fault', repeats(rounds, most)],
    [
      "The longest until a killed worker's deliveries were taken over",
      seconds(most(rounds.map((each) => each.takeoverMs ?? 0))),
    ],
    [
      'The longest that a lane had messages waiting and finished none',
      seconds(most(runs.map((run) => run.longestStallMs))),
    ],
  ];
  const byFault = [...groupBy(struck, ({ fault }) => fault!)].map(([fault, own]) => [
    fault,
    count(own.length),
    seconds(sum(own.map((each) => each.tookMs)) / own.length),
    repeats(own, most),
  ]);
  return `${table(['figure', 'result'], total)}\n\n${table(['fault', 'times', 'mean time', 'most repeats'], byFault)}`;
}
