import { cut } from '../../platform/cut.ts';
import { line } from '../../platform/input.ts';

const anyLine = line(Number.MAX_SAFE_INTEGER);

/** A machine's text as one storable line. It is cut rather than refused, since nobody is there to correct it. */
export function tidy(text: string, limit: number): string {
  return cut(anyLine.parse(text), limit);
}

/** Keeps a line from being read as Markdown. An underscore inside a word is no mark, and stays as it is. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*[\]<~]|(?<![a-z\d])_|_(?![a-z\d])|^[#>+-]|&(?=#?\w+;)/gi, '\\$&');
}
