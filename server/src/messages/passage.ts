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

export function unescapeHtml(html: string): string {
  const characters = Object.keys(entities);
  return html.replace(/&#?\w+;/g, (entity) => characters.find((one) => entities[one] === entity) ?? entity);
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
