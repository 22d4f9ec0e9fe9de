import MarkdownIt, { type Token } from 'markdown-it';
import { keepInProportion, TooIntricate } from './markdown-bounds.ts';
import { escapeHtml, type Markup } from './passage.ts';

// Greys are translucent, so that they suit the light and the dark version alike.
const rule = '1px solid rgba(128,128,128,.3)';
const minorHeading = 'margin:20px 0 6px;font-size:15px';
const cell = `padding:4px 10px;border:${rule}`;

/** Many mail programs drop style sheets, so each element carries its own style. */
const styles: Record<string, string> = {
  h1: 'margin:0 0 14px;font-size:22px;line-height:1.3',
  h2: 'margin:24px 0 10px;font-size:17px',
  h3: minorHeading,
  h4: minorHeading,
  h5: minorHeading,
  h6: minorHeading,
  p: 'margin:0 0 14px',
  ul: 'margin:0 0 14px;padding-left:22px',
  ol: 'margin:0 0 14px;padding-left:22px',
  a: 'color:#1d5fd1',
  hr: `margin:20px 0;border:0;border-top:${rule}`,
  blockquote: 'margin:0 0 14px;padding-left:14px;border-left:3px solid rgba(128,128,128,.3)',
  code: 'font:13px/1.5 ui-monospace,Menlo,Consolas,monospace;white-space:pre-wrap',
  table: 'margin:0 0 14px;border-collapse:collapse',
  th: cell,
  td: cell,
};

const options = { html: false, linkify: true, breaks: true };

// Indented code is off, so that indenting a template or a pasted paragraph changes nothing.
const markdown = new MarkdownIt(options).disable('code');

const sparse = new MarkdownIt('zero', options).enable([
  'backticks',
  'emphasis',
  'link',
  'linkify',
  'newline',
]);

// One rule makes both bold and italics, so the marks of italics are put back.
sparse.core.ruler.push('no_italics', ({ tokens }) => {
  for (const token of tokens.flatMap((block) => block.children ?? [])) {
    if (token.tag === 'em')
      Object.assign(token, { type: 'text', tag: '', nesting: 0, content: token.markup });
  }
});

for (const parser of [markdown, sparse]) {
  parser.validateLink = (url): boolean => /^(https?:|mailto:|tel:)/i.test(url);

  // Decoding %20 for show would break the link in plain text.
  parser.normalizeLinkText = (url): string => url;

  parser.core.ruler.push('inline_styles', ({ tokens }) => {
    for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
      const style = styles[token.tag];
      if (style && token.nesting >= 0)
        token.attrSet('style', [style, token.attrGet('style')].filter(Boolean).join(';'));
    }
  });
}

keepInProportion(markdown);

/** Knows only paragraphs and line breaks. */
const bare = new MarkdownIt('zero', options).enable(['newline', 'escape']);

/** What is too intricate to format is shown as it was typed. */
function parse(source: string): Token[] {
  try {
    return markdown.parse(source, {});
  } catch (error) {
    if (error instanceof TooIntricate) return bare.parse(source, {});
    throw error;
  }
}

// A remote image would tell its host who opened the mail, so it becomes a link. See `mail-body.ts` for our own.
markdown.renderer.rules.image = (tokens, index): string => {
  const image = tokens[index]!;
  const source = String(image.attrGet('src'));
  return `<a href="${escapeHtml(source)}" class="image" style="${styles.a}">${escapeHtml(image.content || source)}</a>`;
};

export function markdownToHtml(source: string): string {
  return markdown.renderer.render(parse(source), markdown.options, {});
}

/** Renders inline code, bold and links, and leaves the rest as it was written. */
export function sparseMarkdown(source: string): Record<Markup, string> {
  return { html: sparse.render(source), text: blocksToText(sparse.parse(source, {}).values()).join('\n\n') };
}

/** Markdown as one would write it in a plain-text message: no emphasis marks, and links spelt out. */
export function markdownToText(source: string): string {
  return blocksToText(parse(source).values()).join('\n\n');
}

/** Reads blocks up to the end of the one that holds them. */
function blocksToText(tokens: Iterator<Token, undefined>): string[] {
  const blocks: string[] = [];
  for (let token = tokens.next().value; token && token.nesting >= 0; token = tokens.next().value) {
    if (token.nesting > 0) blocks.push(joinBlocks(token, blocksToText(tokens)));
    else if (token.type === 'inline') blocks.push(inlineToText(token.children ?? []));
    else if (token.type === 'fence') blocks.push(token.content.trimEnd());
  }
  return blocks;
}

function joinBlocks(container: Token, blocks: string[]): string {
  switch (container.tag) {
    case 'ul':
      return blocks.map((item) => listItem('- ', item)).join('\n');
    case 'ol':
      return blocks
        .map((item, index) => listItem(`${Number(container.attrGet('start') ?? 1) + index}. `, item))
        .join('\n');
    case 'blockquote':
      return blocks.join('\n\n').replace(/^/gm, '> ');
    case 'tr':
      return blocks.join(' | ');
    default:
      return blocks.join('\n');
  }
}

function listItem(marker: string, text: string): string {
  return marker + text.replaceAll('\n', `\n${' '.repeat(marker.length)}`);
}

function inlineToText(tokens: Token[]): string {
  const pieces: string[] = [];
  let link = { start: 0, url: '' };
  for (const token of tokens) {
    if (token.tag === 'br') pieces.push('\n');
    else if (token.type === 'image') pieces.push(spellOut(token.content, String(token.attrGet('src'))));
    // Struck-out text would otherwise read as if it still held.
    else if (token.tag === 's') pieces.push('~');
    else if (token.markup === 'linkify' || token.markup === 'autolink') continue;
    else if (token.type === 'link_open') link = { start: pieces.length, url: String(token.attrGet('href')) };
    else if (token.type === 'link_close') pieces.push(spellOut(pieces.splice(link.start).join(''), link.url));
    else pieces.push(token.content);
  }
  return pieces.join('');
}

function spellOut(label: string, url: string): string {
  return label && label !== url ? `${label} (${url})` : url;
}
