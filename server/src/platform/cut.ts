const ELLIPSIS = '…';
const graphemes = new Intl.Segmenter();

export interface CutOptions {
  /** Makes text safe for the channel's markup. The limit holds for the escaped text. */
  escape?: (text: string) => string;
  /** How the limit is counted. By default in UTF-16 units, which is never less than in characters. */
  size?: (text: string) => number;
  /** Ends a text that was cut, and is not escaped: an ellipsis, or one and a link to the rest. */
  ending?: string;
}

/** Escapes text and fits it to a limit, splitting no character (as a reader sees one), escape or URL. */
export function cut(text: string, limit: number, options: CutOptions = {}): string {
  const { escape = (plain) => plain, size = (escaped) => escaped.length, ending = ELLIPSIS } = options;
  const whole = escape(text);
  if (size(whole) <= limit) return whole;

  const segments = graphemes.segment(text.slice(0, limit + 2));
  const upTo = (index: number): string => text.slice(0, segments.containing(index)?.index ?? 0);
  const finished = (kept: string): string => escape(kept.trimEnd()) + ending;
  let [fits, tooLong] = [0, Math.min(text.length, limit + 1)];
  while (tooLong - fits > 1) {
    const middle = (fits + tooLong) >> 1;
    if (size(finished(upTo(middle))) <= limit) fits = middle;
    else tooLong = middle;
  }
  const kept = upTo(fits);
  // Half a URL would still be shown as a link, and lead nowhere.
  return finished(/\S/.test(text.charAt(kept.length)) ? kept.replace(/https?:\/\/\S*$/, '') : kept);
}

/** The bytes that a text takes inside a JSON string, for limits on a whole request. */
export function jsonBytes(text: string): number {
  return Buffer.byteLength(JSON.stringify(text)) - 2;
}
