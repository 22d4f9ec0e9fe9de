// An alert's text can talk a model into anything, so its answer is treated like a stranger's.
import { markdownToText } from '../messages/markdown.ts';
import { escapeMarkdown, tidy } from '../monitoring/alarms/machine-text.ts';
import { cut } from '../platform/cut.ts';

/** Headings and list items are all the Markdown that is kept. */
const MARKER = /^(#{1,6} |[-*] |\d{1,3}\. )?(.*)$/s;

/**
 * An answer as Markdown in which nothing is a link, an image, HTML or a mention. Escaping would not do, since chat and
 * mail programs find addresses in plain text too.
 */
export function harmless(answer: string, limit: number): string {
  const lines = cut(answer, limit)
    .split(/\r\n?|\n/)
    .map((line) => {
      const [, marker = '', rest] = MARKER.exec(line.trim())!;
      const words = defused(tidy(markdownToText(rest!), limit).replace(/\p{Cf}/gu, ''));
      return words && marker + escapeMarkdown(words);
    });
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** `https://db1.example.com` stays readable as `db1(.)example(.)com`. */
function defused(text: string): string {
  return text
    .replace(/(?:\b[a-z]{2,10}:)?\/{2,}/gi, ' ')
    .replace(/(?<=\S)\.(?=\p{L}[\p{L}\p{N}-])/gu, '(.)')
    .replace(/@(?=\S)/g, '(at)')
    .replace(/\( /g, '(')
    .replace(/ {2,}/g, ' ')
    .trim();
}
