import { asText, renderLiquid } from './liquid.ts';
import { markdownToHtml, markdownToText } from './markdown.ts';
import { Marks } from './marks.ts';
import { escapeHtml, type Markup } from './passage.ts';
import { Prose } from './prose.ts';

/** Markdown has to see a URL to make a link of it. This kind holds nothing that could end the link early. */
const PLAIN_URL = /^https?:\/\/[^\s<>`*|\\]+$/;

/**
 * A template's body is Markdown, which gives both parts of a mail. Values are put in afterwards, so that they stay
 * text wherever they land, and a code fence left open in an update cannot swallow the rest of the message.
 */
export function renderBody(source: string, variables: object): Record<Markup, string> {
  const marks = new Marks<Prose | { text: string }>();
  const markdown = renderLiquid(source, variables, (value) => {
    const text = asText(value);
    if (text === '') return '';
    if (value instanceof Prose) return marks.add(value);
    return PLAIN_URL.test(text) ? text : marks.add({ text });
  });
  return {
    text: marks.split(markdownToText(markdown)).map(textOf).join('').trim(),
    html: joinHtml(marks.split(markdownToHtml(markdown))),
  };
}

type Piece = string | Prose | { text: string };

function textOf(piece: Piece): string {
  return typeof piece === 'string' ? piece : piece.text;
}

/** Prose that is a paragraph of its own takes that paragraph's place. Within a sentence, it is plain text. */
function joinHtml(pieces: Piece[]): string {
  const html = pieces.map(textOf);
  for (const [index, value] of pieces.entries()) {
    if (typeof value === 'string') continue;
    const [before, after] = [html[index - 1]!, html[index + 1]!];
    const opening = after.startsWith('</p>') ? /<p [^<>]*>$/.exec(before) : null;
    if (opening && value instanceof Prose)
      html.splice(index - 1, 3, before.slice(0, opening.index), value.html, after.slice('</p>'.length));
    else html[index] = escapeHtml(value.text).replaceAll('\n', '<br>');
  }
  return html.join('');
}
