import { expect, test } from 'vitest';
import { cssProblem } from '../../src/brand/css.ts';

test.each([
  'h1 { font-family: "Inter", serif; & > a:not([href]) { color: rgb(0 0 0 / 50%) } }',
  '@media (width < 600px) { .card { padding: calc(1rem - 2px) } }',
  'body { background: url(data:image/png;base64,AAAA), url( "data:image/svg+xml,<svg>%3C/svg>" ) }',
  '/* url(https://example.com) @import */ a::after { content: "url(x) }" }',
])('takes %s', (css) => expect(cssProblem(css)).toBeNull());

test.each([
  '@import "https://example.com/a.css";',
  '@\\69mport "a.css";',
  'a { background: url(https://example.com/a.png) }',
  'a { background: URL( "//example.com/a.png" ) }',
  'a { background: \\75rl(/hooks/open/1) }',
  'a { --to: "https://example.com"; background: image-set(var(--to) 1x) }',
  'a { background: -webkit-image-set("https://example.com" 1x) }',
  '@font-face { src: url(https://example.com/a.woff2) }',
])('refuses to load with %s', (css) =>
  expect(cssProblem(`\n${css}`)).toMatch(/^Line 2: The page loads nothing/),
);

test.each([
  ['a { content: "</STYLE><script>" }', 'Leave out "</"'],
  ['} body { color: red }', 'This "}" closes nothing'],
  ['a { color: red', 'This "{" is never closed'],
  ['a {} /* the rest', 'not written properly'],
  ['a { content: "open\n}', 'not written properly'],
])('keeps %s in its place', (css, problem) => expect(cssProblem(css)).toContain(problem));
