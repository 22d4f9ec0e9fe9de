const WORDS_AROUND = 3;

/** Two texts without the words that they share at either end, but for a few. A short message then has room for both. */
export function aroundDifference(one: string, other: string): [string, string] {
  const [first, second] = [one.trim().split(/\s+/), other.trim().split(/\s+/)];
  const shorter = Math.min(first.length, second.length);
  let [atStart, atEnd] = [0, 0];
  while (atStart < shorter && first[atStart] === second[atStart]) atStart++;
  while (atStart + atEnd < shorter && first.at(-1 - atEnd) === second.at(-1 - atEnd)) atEnd++;

  const [skipped, dropped] = [Math.max(atStart - WORDS_AROUND, 0), Math.max(atEnd - WORDS_AROUND, 0)];
  // Three dots, since "…" would make a text message take over twice the room.
  const brief = (words: string[]): string =>
    `${skipped ? '... ' : ''}${words.slice(skipped, words.length - dropped).join(' ')}${dropped ? ' ...' : ''}`;
  return [brief(first), brief(second)];
}
