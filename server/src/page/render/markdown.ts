import MarkdownIt, { type Token } from 'markdown-it';
import { uploadAt } from '../../brand/upload-paths.ts';
import { keepInProportion, TooIntricate } from '../../messages/markdown-bounds.ts';
import { cut } from '../../platform/cut.ts';
import { Html, html, markupOf } from './html.ts';

/** Where a text is shown. */
export interface Setting {
  /** Leads to the top of the site, where the uploads are. */
  root: string;
  /** The level that its first heading gets. */
  heading: number;
  /** What a screen reader calls a table. */
  tableLabel: string;
}

// Not the mail's renderer, which gives each element a style of its own.
const parser = new MarkdownIt({ html: false, linkify: true, breaks: true });
keepInProportion(parser);

/** Null for what is too intricate to format. */
function parse(text: string): Token[] | null {
  try {
    return parser.parse(text, {});
  } catch (error) {
    if (error instanceof TooIntricate) return null;
    throw error;
  }
}

/** Users' Markdown. It holds no markup of theirs, and loads nothing but their uploads. */
export function markdown(text: string, setting: Setting): Html {
  const blocks = parse(text);
  const markup = blocks && format(blocks, setting);
  // Stricter than for a mail, since a feed holds a thousand texts.
  return markup !== null && markup.length < 1000 + 15 * text.length
    ? new Html(markup)
    : html`<pre>${text}</pre>`;
}

function format(blocks: Token[], { root, heading, tableLabel }: Setting): string {
  nestHeadings(blocks, heading);
  for (const token of blocks) {
    if (token.type === 'table_open')
      replace(
        token,
        new Html(
          `<div class="scroll" tabindex="0" role="group" aria-label="${markupOf(tableLabel)}"><table>`,
        ),
      );
    if (token.type === 'table_close') replace(token, new Html('</table></div>'));
  }
  let isInLink = false;
  for (const token of blocks.flatMap(({ children }) => children ?? [])) {
    if (token.tag === 'a') isInLink = token.nesting > 0;
    const target = String(token.attrGet('href') ?? '');
    if (uploadAt(target)) token.attrSet('href', root + target);
    if (token.type === 'image') replace(token, image(token, root, isInLink));
  }
  return parser.renderer.render(blocks, parser.options, {});
}

function replace(token: Token, { markup }: Html): void {
  Object.assign(token, { type: 'html_inline', content: markup });
}

/** An image from elsewhere would tell its host who reads the page, so it becomes a link. */
function image(token: Token, root: string, isInLink: boolean): Html {
  const source = String(token.attrGet('src'));
  if (uploadAt(source)) return html`<img src="${root}${source}" alt="${token.content}" loading="lazy" />`;
  const label = token.content || source;
  return isInLink || !/^https?:/i.test(source) ? html`${label}` : html`<a href="${source}">${label}</a>`;
}

/** Puts headings below those of the page, and skips no level. */
function nestHeadings(blocks: Token[], top: number): void {
  const above: string[] = [];
  for (const token of blocks.filter(({ type }) => type.startsWith('heading_'))) {
    if (token.nesting > 0) {
      while ((above.at(-1) ?? '') >= token.tag) above.pop();
      above.push(token.tag);
    }
    token.tag = `h${Math.min(6, top + above.length - 1)}`;
  }
}

/** The first words of a text, without its marks. */
export function excerpt(text: string, limit = 200): string {
  const words = (parse(text.slice(0, 10 * limit)) ?? [])
    .flatMap(({ type, children, content }) =>
      type === 'inline'
        ? [...(children ?? []).map((token) => (token.tag === 'br' ? ' ' : token.content)), ' ']
        : content,
    )
    .join('');
  return cut(words.replace(/\s+/g, ' ').trim(), limit);
}
