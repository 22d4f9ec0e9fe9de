import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/platform/paths.ts';
import { pages } from './pages.ts';

const links = pages.flatMap(({ path, links }) =>
  links
    .filter((link) => !URL.canParse(link))
    .map((link) => {
      const [file, anchor] = link.split('#');
      return { from: path, to: file ? join(dirname(path), file) : path, anchor };
    }),
);

test('every link within the manual leads to a file, and to a heading that it has', () => {
  const broken = links.filter(({ to, anchor }) =>
    anchor
      ? !pages.find(({ path }) => path === to)?.anchors.includes(anchor)
      : !existsSync(join(packageRoot, to)),
  );
  expect(links).not.toEqual([]);
  expect(broken).toEqual([]);
});

test('every page of the manual is linked from another', () => {
  const linked = links.filter(({ from, to }) => from !== to).map(({ to }) => to);
  expect(
    pages.map(({ path }) => path).filter((path) => path !== 'README.md' && !linked.includes(path)),
  ).toEqual([]);
});
