import type { Words } from './languages/en/messages.ts';

/** What happened, in a word or three: "Opened", "Maintenance has started". */
export function headlineOf(type: string, words: Words): string {
  const headlines: Record<string, string> = { ...words.happenings, ...words.maintenanceNews };
  return headlines[type] ?? type;
}
