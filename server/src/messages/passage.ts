import type { Passage, Personal } from './content.ts';

export type Markup = 'text' | 'html';

const entities: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => entities[character]!);
}

/** What goes into one gap, escaped for the markup around it. */
export function fillGap(gap: keyof Personal, personal: Personal, markup: Markup): string {
  const value = personal[gap] ?? '';
  return markup === 'html' ? escapeHtml(value) : value;
}

/** The passage as one reader sees it. */
export function fill(passage: Passage, personal: Personal, markup: Markup): string {
  return passage
    .map((piece) => (typeof piece === 'string' ? piece : fillGap(piece.gap, personal, markup)))
    .join('');
}
