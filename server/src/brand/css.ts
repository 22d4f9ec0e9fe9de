import { type CSSToken, tokenize, TokenType } from '@csstools/css-tokenizer';

/** These take a URL as a plain string, which may even come from a variable. */
const loadingFunctions = /^(-webkit-)?(image-set|image|src)$/i;
const LOADS = 'The page loads nothing from elsewhere. Put an image or a font in as url("data:…").';

const closers: Partial<Record<TokenType, TokenType>> = {
  [TokenType.OpenCurly]: TokenType.CloseCurly,
  [TokenType.OpenSquare]: TokenType.CloseSquare,
  [TokenType.OpenParen]: TokenType.CloseParen,
  [TokenType.Function]: TokenType.CloseParen,
};

/** Why a style sheet could leave its `<style>` element or load something, or null if it cannot. */
export function cssProblem(css: string): string | null {
  const at = (offset: number, problem: string): string =>
    `Line ${css.slice(0, offset).split('\n').length}: ${problem}`;
  if (css.includes('</')) return at(css.indexOf('</'), 'Leave out "</". In a data: URL, write it as "%3C/".');

  let broken: number | undefined;
  // Read as a browser reads it, so that no escape or comment hides a name.
  const tokens = tokenize({ css }, { onParseError: ({ sourceStart }) => (broken ??= sourceStart) }).filter(
    ([type]) => type !== TokenType.Whitespace && type !== TokenType.Comment,
  );
  if (broken !== undefined) return at(broken, 'A quotation, comment or URL is not written properly.');

  const open: CSSToken[] = [];
  for (const [index, token] of tokens.entries()) {
    const [type, text, offset] = token;
    if (loads(token, tokens[index + 1])) return at(offset, LOADS);
    if (closers[type]) open.push(token);
    else if (Object.values(closers).includes(type)) {
      const opener = open.pop();
      if (!opener || closers[opener[0]] !== type) return at(offset, `This "${text}" closes nothing.`);
    }
  }
  return open[0] ? at(open[0][2], `This "${open[0][1]}" is never closed.`) : null;
}

function loads(token: CSSToken, next?: CSSToken): boolean {
  const isElsewhere = (url: string): boolean => !/^data:/i.test(url);
  switch (token[0]) {
    case TokenType.AtKeyword:
      return /^import$/i.test(token[4].value);
    case TokenType.URL:
      return isElsewhere(token[4].value);
    case TokenType.Function:
      if (!/^url$/i.test(token[4].value)) return loadingFunctions.test(token[4].value);
      return next?.[0] !== TokenType.String || isElsewhere(next[4].value);
    default:
      return false;
  }
}
