import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/platform/paths.ts';

const read = (path: string) => readFileSync(join(packageRoot, path), 'utf8');
const index = read('docs/maintainers/guarantee-tests.md');

/** A name is a call's first argument, with a function after it. That covers `test`, `test.each` and `describe`. */
function testNamesIn(file: string) {
  const names = read(file).matchAll(/\(\s*(['"`])(.+)\1,\s*(?:async )?\(/g);
  return [...names].map(([, , name]) => name.replaceAll('\\', ''));
}

test('every file and test name in the index of the guarantees exists', () => {
  const rows = index.split('\n').filter((line) => /^\| (?!file |-)/.test(line));
  expect(rows).not.toEqual([]);

  const faults = rows.flatMap((row) => {
    const file = /`(.+?)`/.exec(row)?.[1];
    const quotes = [...row.matchAll(/"(.+?)"/g)].map(([, quote]) => quote);
    if (!file || quotes.length === 0) return `This row lacks a file or a test: ${row}`;
    if (!existsSync(join(packageRoot, file))) return `${file} does not exist`;
    const names = testNamesIn(file);
    return quotes
      .filter((quote) => !names.some((name) => name.includes(quote)))
      .map((quote) => `${file} has no test "${quote}"`);
  });
  expect(faults).toEqual([]);
});

test('the index has a section for each guarantee', () => {
  const promisesIn = (page: string) => page.match(/^## \d+\. .+$/gm);
  expect(promisesIn(index)).not.toBeNull();
  expect(promisesIn(index)).toEqual(promisesIn(read('docs/guarantees.md')));
});
