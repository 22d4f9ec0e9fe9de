import { expect, test } from 'vitest';
import { excerpt, markdown } from '../../src/page/render/markdown.ts';

const render = (text: string) => markdown(text, { root: '../', heading: 3, tableLabel: 'Table' }).markup;

test('an upload is shown, and an image from elsewhere is only linked', () => {
  const upload = `uploads/${'a'.repeat(32)}.png`;
  expect(render(`![A "graph"](${upload})`)).toContain(`<img src="../${upload}" alt="A &#34;graph&#34;"`);
  expect(render('![Graph](https://example.com/a.png)')).toBe(
    '<p><a href="https://example.com/a.png">Graph</a></p>\n',
  );
  expect(render('![x](data:image/png;base64,AAAA) <img src=x> [y](javascript:alert(1))')).not.toMatch(
    /<(img|a)/,
  );
});

test("headings go below the page's own, and skip no level", () => {
  expect(
    render('## A\n##### B\n## C\n# D')
      .match(/<\/?h\d/g)!
      .join(''),
  ).toBe('<h3</h3<h4</h4<h3</h3<h3</h3');
});

test('a table scrolls, and a short text never makes a huge page', () => {
  expect(render('| a | b |\n| - | - |\n| 1 | 2 |')).toMatch(
    /^<div class="scroll" tabindex="0"[^]*<\/table><\/div>/,
  );
  const table = `${'|a'.repeat(250)}|\n${'|-'.repeat(250)}|\n${'x\n'.repeat(250)}`;
  const links = `[a]: https://example.com/${'x'.repeat(20_000)}\n\n${'[a] '.repeat(5000)}`;
  for (const text of [table, links]) expect(render(text).length).toBeLessThan(3 * text.length);
});

test('an excerpt has the words without their marks', () => {
  expect(excerpt('# Cause\n\nA **full**\n[disk](https://example.com).')).toBe('Cause A full disk.');
});
