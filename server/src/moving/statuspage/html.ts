/** What is written as code, where a tag is meant as text. */
const CODE = /(```[^]*?```|`[^`\n]*`)/;

const rewrites: [RegExp, string][] = [
  [/<br ?\/?>\n?/gi, '\n'],
  [/<(b|strong)>([^<]+)<\/\1>/gi, '**$2**'],
  [/<(i|em)>([^<]+)<\/\1>/gi, '*$2*'],
  [/<a (?:[^<>]{0,200} )?href=(["'])([^"'<>\s]+)\1[^<>]{0,200}>([^<]+)<\/a>/gi, '[$3](<$2>)'],
  [/(?:<\/p>\s{0,10})?<p>|<\/p>/gi, '\n\n'],
];

/** Belfry shows HTML as text, so the tags that people type into updates become Markdown. Any others stay. */
export function asMarkdown(text: string): string {
  const rewritten = (part: string): string =>
    rewrites.reduce((so, [tag, markdown]) => so.replace(tag, markdown), part);
  return text
    .split(CODE)
    .map((part, index) => (index % 2 ? part : rewritten(part)))
    .join('')
    .trim();
}
