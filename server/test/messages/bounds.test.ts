import { expect, onTestFinished, test, vi } from 'vitest';
import { asText, renderLiquid } from '../../src/messages/liquid.ts';
import { markdownToHtml, markdownToText } from '../../src/messages/markdown.ts';

const long = { text: 'x'.repeat(50_000) };
const doubled = (list: string, times: number, filter: string) =>
  `{% assign a = ${list} %}{% for i in (1..${times}) %}{% assign a = a | ${filter}: a %}{% endfor %}`;

test.each([
  ['{{ (1..3000000) | sort_natural | size }}', /limit on its size/],
  ['{{ (1..30000) | sort_natural | size }}', /20,000 items/],
  ['{{ long.text | split: "" | size }}', /20,000 items/],
  ['{% for i in (1..1000) %}{% for j in (1..1000) %}{% endfor %}{% endfor %}', /300,000 steps/],
  ['{% assign a = (1..19000) %}{% for i in (1..100) %}{{ a | reverse | size }}{% endfor %}', /300,000 steps/],
  [doubled('(1..2)', 40, 'push'), /20,000 items/],
  [doubled('long.text | split: ","', 13, 'concat'), /longer than/],
  [doubled('(1..1) | push: long', 12, 'concat') + '{{ a }}', /longer than/],
])('Liquid refuses %s', (source, reason) => {
  // On a busy machine, the limit on time would come first.
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  expect(() => renderLiquid(source, { long }, asText)).toThrow(reason);
});

test('Liquid has room for a table of every component that a project can have', () => {
  const rows = Array.from({ length: 2000 }, (_, index) => ({ name: `c${index}`, uptime: 99.95 }));
  const source = `{% assign sorted = rows | sort_natural: "name" %}
    {% for row in sorted %}| {{ row.name | upcase }} | {{ row.uptime | round: 1 }} |{% endfor %}`;
  expect(renderLiquid(source, { rows }, asText)).toContain('| C1999 | 100 |');
});

const table = (columns: number, rows: number, row: string) =>
  `${'|a'.repeat(columns)}\n${'|-'.repeat(columns)}\n${`${row}\n`.repeat(rows)}\n`;

test.each([
  ['a table of empty cells', table(250, 250, 'x')],
  ['many such tables', table(250, 250, 'x').repeat(33)],
  ['deep quotes', `${'>'.repeat(90)}a\n\n`.repeat(500)],
])('Markdown shows %s as it was typed', (_name, source) => {
  const html = markdownToHtml(`${source}\n\n<b>The end</b>`);
  expect(html.length).toBeLessThan(5 * source.length);
  expect(html).toContain('&lt;b&gt;The end');
  expect(markdownToText(source).length).toBeLessThanOrEqual(source.length);
});

test('Markdown formats a large table that is written out', () => {
  expect(markdownToHtml(table(12, 800, '| 12 '.repeat(12))).match(/<td/g)).toHaveLength(9600);
});
