import fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeEntities } from '../../src/channels/markup.ts';
import { cut, jsonBytes } from '../../src/platform/cut.ts';

test('keeps as many whole characters and escapes as fit', () => {
  const characters = fc.array(fc.constantFrom('a', '&', '<', '"', 'e\u0301', '👩‍👩‍👧', '🇸🇪', '障'), {
    maxLength: 40,
  });
  fc.assert(
    fc.property(characters, fc.integer({ min: 3, max: 120 }), (parts, limit) => {
      const shorter = parts.map((_, count) => `${escapeEntities(parts.slice(0, count).join(''))}…`);
      const longest = [...shorter, escapeEntities(parts.join(''))].findLast(
        (each) => jsonBytes(each) <= limit,
      );
      expect(cut(parts.join(''), limit, { escape: escapeEntities, size: jsonBytes })).toBe(longest);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('drops a URL rather than keep half of it', () => {
  expect(cut('See https://example.com/runbook for more', 25)).toBe('See…');
  expect(cut('See https://example.com/runbook for more', 32)).toBe('See https://example.com/runbook…');
});
