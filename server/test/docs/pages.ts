import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { packageRoot } from '../../src/platform/paths.ts';

const manual = readdirSync(join(packageRoot, 'docs'), { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.md'),
);

/** The manual's pages, by their path in the repository. */
export const pages = ['README.md', 'CHANGELOG.md', ...manual.map((name) => `docs/${name}`)].map((path) => {
  const tokens = new MarkdownIt().parse(readFileSync(join(packageRoot, path), 'utf8'), {});
  return {
    path,
    blocks: tokens
      .filter(({ type }) => type === 'fence')
      .map(({ info, content }) => ({ language: info, code: content })),
    links: tokens
      .flatMap(({ children }) => children ?? [])
      .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
      .map(String),
    anchors: tokens
      .filter((_token, index) => tokens[index - 1]?.type === 'heading_open')
      .map(({ content }) =>
        content
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      ),
  };
});
