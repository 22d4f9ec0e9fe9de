import { de } from './de.ts';
import { en, type Words } from './en.ts';

export const languages = new Map<string, Words>([
  ['en', en],
  ['de', de],
]);

/** The language that we write to a reader of this tag: `de-AT` gets `de`, and an unknown one English. */
export function nearestLanguage(tag: string): { language: string; words: Words } {
  const language = tag.toLowerCase().split(/[-_]/)[0]!;
  const words = languages.get(language);
  return words ? { language, words } : { language: 'en', words: en };
}
