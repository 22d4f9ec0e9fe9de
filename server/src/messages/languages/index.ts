import { de } from './de/index.ts';
import { en, type Language, type Translation } from './en/index.ts';

/** Every language but English. All lists of languages come from this one, the console's too. */
export const translations: Record<string, Translation> = { de };

export const languages = new Map<string, Language>(Object.entries({ en, ...translations }));

/** The first of these tags that we can write in: `de-AT` gets `de`. English if there is none. */
export function nearestLanguage(...tags: string[]): Language & { language: string } {
  const language =
    tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]!).find((code) => languages.has(code)) ?? 'en';
  return { language, ...languages.get(language)! };
}
