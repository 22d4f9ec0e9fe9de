import type { Words } from './languages/en/messages.ts';

/** "API, Web and 3 more". A single name beyond `most` is shown, since it takes no more room. */
export function listNames(words: Words, names: string[], most: number): string {
  if (names.length <= most + 1) return names.join(', ');
  return words.andMore(names.slice(0, most).join(', '), names.length - most);
}
