import { expect, test } from 'vitest';
import { redacted } from '../../src/channels/reply-detail.ts';
import { storable } from '../../src/platform/input.ts';

test.each([
  ['\x1b[1;31merror\x1b[0m disk\x07 full', 'error disk full'],
  ['\x1b[38:5:196mred\x1b(B\x1b[m', 'red'],
  ['\x1b]0;my title\x07rest', 'rest'],
  ['\x1b]8;;https://example.com\x1b\\link\x1b]8;;\x1b\\', 'link'],
  ['a \x1bThe db', 'a The db'],
  ['NÄ\x9bmec', 'NÄmec'],
  ['array[0m] [31m', 'array[0m] [31m'],
])('%j is stored without its terminal codes, and with every letter', (given, stored) => {
  expect(storable(given)).toBe(stored);
});

test("a program's coloured words are plain in the ledger, and a secret that colours split is hidden", () => {
  expect(redacted('\x1b[31mError\x1b[0m: key \x1b[1msec\x1b[0mret1', ['secret1'])).toBe(
    'Error: key [hidden]',
  );
});
