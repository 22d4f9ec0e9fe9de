import { Drop } from 'liquidjs';
import { uploadsAsWords } from '../brand/upload-paths.ts';
import { cut } from '../platform/cut.ts';
import { markdownToHtml, markdownToText, sparseMarkdown } from './markdown.ts';

const EXCERPT_LENGTH = 600;

/** A variable that its author wrote in Markdown. Filters and titles see it as plain text. */
export class Prose extends Drop {
  constructor(
    readonly html: string,
    readonly text: string,
  ) {
    super();
  }

  override valueOf(): string {
    return this.text;
  }

  override toString(): string {
    return this.text;
  }
}

export function prose(markdown: string): Prose {
  return new Prose(markdownToHtml(markdown), markdownToText(markdown));
}

export function optionalProse(markdown?: string | null): Prose | null {
  return markdown ? prose(markdown) : null;
}

/** The start of a text, with only inline code, bold and links rendered. */
export function excerpt(markdown: string): Prose {
  const { html, text } = sparseMarkdown(
    cut(uploadsAsWords(markdown.trim(), '…'), EXCERPT_LENGTH, { ending: ' …' }),
  );
  return new Prose(html, text);
}
