import type { MarkdownIt, Token } from 'markdown-it';

// A few characters can stand for a great deal: a table fills up its short rows, and each ">" opens a styled quote.
// Writing that spells out what it shows stays far below these bounds.

const MAX_TOKENS = 300_000;
const MAX_SIZE = 3_000_000;
const TAG_SIZE = 5;

export class TooIntricate extends Error {}

/** Makes a parser throw `TooIntricate`, early, where the result would be out of proportion to the source. */
export function keepInProportion(parser: MarkdownIt): void {
  parser.block.State = class extends parser.block.State {
    override push(...token: Parameters<InstanceType<MarkdownIt['block']['State']>['push']>): Token {
      if (this.tokens.length > Math.min(1000 + 3 * this.src.length, MAX_TOKENS)) throw new TooIntricate();
      return super.push(...token);
    }
  };
  parser.core.ruler.push('in_proportion', ({ src, tokens }) => {
    if (sizeOf(tokens) > Math.min(20_000 + 30 * src.length, MAX_SIZE)) throw new TooIntricate();
  });
}

/** Roughly the length of their HTML. */
function sizeOf(tokens: Token[]): number {
  let size = 0;
  for (const { attrs, children, content } of tokens) {
    size += TAG_SIZE + (children ? sizeOf(children) : content.length);
    for (const [name, value] of attrs ?? []) size += name.length + String(value).length;
  }
  return size;
}
