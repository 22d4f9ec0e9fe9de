import { oncePer } from '../../platform/once-per.ts';

/** Markup that is safe to send as it is. Make it with `html`. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Fragment = Html | string | number | false | null | undefined | Fragment[];

const unindented = oncePer((strings: TemplateStringsArray) =>
  strings.map((text) => text.replace(/\n\s+/g, '\n')),
);

/** A template whose values are escaped unless they are `Html`. Lists are joined; false and null leave nothing. */
export function html(strings: TemplateStringsArray, ...parts: Fragment[]): Html {
  return new Html(String.raw({ raw: unindented(strings) }, ...parts.map(markupOf)));
}

export function markupOf(part: Fragment): string {
  if (part instanceof Html) return part.markup;
  if (Array.isArray(part)) return part.map(markupOf).join('');
  if (part === false) return '';
  return String(part ?? '').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The same for XML, under a name that the formatter leaves alone. */
export const xml = html;

/** Replaces the characters that can be stored, but that XML forbids. */
export function xmlDocument({ markup }: Html): string {
  return markup.replace(/[^\t\n\r -\uFFFD]/g, '\uFFFD');
}
