import { meanOf, type ShownTimes } from '../../../monitoring/history/shown.ts';
import { type Html, html } from '../html.ts';
import type { Reader } from '../reader.ts';

const HEIGHT = 100;

/** A day of response times as a line, whose scale begins at 0. The caption says the same in words. */
export function responseTimeChart(reader: Reader, { since, until, means }: ShownTimes): Html {
  const { pageWords } = reader;
  const highest = Math.max(...means.map((mean) => mean ?? 0));
  const runs = runsOf(means, Math.max(highest, 1));
  // A line of no length is drawn as a dot, for a value between two gaps.
  const line = runs.map((run) => `M${run.join(' ')}h0`).join('');
  const area = runs.map((run) => `M${run.join(' ')}V${HEIGHT}H${run[0]![0]}z`).join('');
  return html`<figure class="response">
    <figcaption class="line">
      <span>${pageWords.responseTime}</span>
      <span>${pageWords.meanAndPeak(reader.milliseconds(meanOf(means)!), reader.milliseconds(highest))}</span>
    </figcaption>
    <svg viewBox="0 0 ${means.length - 1} ${HEIGHT}" preserveAspectRatio="none" aria-hidden="true">
      <path class="area" d="${area}" />
      <path d="${line}" />
    </svg>
    <div class="line">${reader.time(since)} ${reader.time(until)}</div>
  </figure>`;
}

/** A page's markup with its charts emptied. */
export function withoutCharts(markup: string): string {
  return markup.replace(/(?<=<figure class="response">).*?(?=<\/figure>)/gs, '');
}

type Point = [x: number, y: number];

/** The stretches between gaps. */
function runsOf(means: ShownTimes['means'], top: number): Point[][] {
  const runs: Point[][] = [];
  for (const [step, mean] of means.entries()) {
    if (mean === null) continue;
    if (typeof means[step - 1] !== 'number') runs.push([]);
    runs.at(-1)!.push([step, Math.round(HEIGHT * (1 - mean / top))]);
  }
  return runs;
}
