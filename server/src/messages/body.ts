import { asText, renderLiquid } from './liquid.ts';
import { escapeMarkdown, markdownToHtml, markdownToText } from './markdown.ts';
import { Marks } from './marks.ts';
import { escapeHtml, type Markup } from './passage.ts';
import { Prose } from './prose.ts';

/**
 * A template's body is Markdown, which gives both parts of a mail. Prose is rendered apart and put in
 * afterwards, so that a code fence left open in an update cannot swallow the rest of the message.
 */
export function renderBody(source: string, variables: object): Record<Markup, string> {
  const marks = new Marks<Prose>();
  const markdown = renderLiquid(source, variables, (value) =>
    value instanceof Prose ? marks.add(value) : escapeMarkdown(asText(value)),
  );
  return {
    text: marks.split(markdownToText(markdown)).join('').trim(),
    html: joinHtml(marks.split(markdownToHtml(markdown))),
  };
}

/** Prose that is a paragraph of its own takes that paragraph's place. Within a sentence, it is plain text. */
function joinHtml(pieces: (string | Prose)[]): string {
  const html = pieces.map(String);
  for (const [index, prose] of pieces.entries()) {
    if (typeof prose === 'string') continue;
    const [before, after] = [html[index - 1]!, html[index + 1]!];
    const opening = after.startsWith('</p>') ? /<p [^<>]*>$/.exec(before) : null;
    if (opening)
      html.splice(index - 1, 3, before.slice(0, opening.index), prose.html, after.slice('</p>'.length));
    else html[index] = escapeHtml(prose.text);
  }
  return html.join('');
}
