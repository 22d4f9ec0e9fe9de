import { widget, type WidgetWords } from '../../server/src/messages/languages/en/widget.ts';
import { belfryUrl, TIMEOUT_MS } from './api.ts';

export type Words = WidgetWords;

interface Translation {
  language: string;
  words: Words;
}

const english: Translation = { language: 'en', words: widget };
const translations = new Map([['en', Promise.resolve(english)]]);

/** Only English is in the script. It stands in while another language cannot be fetched. */
export function translationFor(tag: string): Promise<Translation> {
  const code = /^[a-z]+/.exec(tag.toLowerCase())?.[0] ?? 'en';
  const translation =
    translations.get(code) ??
    fetchTranslation(code).catch(() => {
      translations.delete(code);
      return english;
    });
  translations.set(code, translation);
  return translation;
}

/** Takes the words that came with a mirror's status, since Belfry cannot be asked for them. */
export function learn(wordsByLanguage: Record<string, Words>): void {
  for (const [language, words] of Object.entries(wordsByLanguage))
    translations.set(language, Promise.resolve({ language, words }));
}

async function fetchTranslation(code: string): Promise<Translation> {
  const response = await fetch(`${belfryUrl}public/widget-words/${code}`, {
    credentials: 'omit',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(response.statusText);
  return (await response.json()) as Translation;
}
