import { de } from './de.ts';
import { en, type Words } from './en.ts';

export const languages = new Map<string, Words>([
  ['en', en],
  ['de', de],
]);

/** The first of these tags that we can write in: `de-AT` gets `de`. English if there is none. */
export function nearestLanguage(...tags: string[]): { language: string; words: Words } {
  const language =
    tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]!).find((code) => languages.has(code)) ?? 'en';
  return { language, words: languages.get(language)! };
}
