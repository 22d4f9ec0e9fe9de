import MarkdownIt from 'markdown-it';
import type { Member } from '../../generated/prisma/client.ts';

// A table's short rows would be filled up with cells, of which a little text can make millions.
const markdown = new MarkdownIt().disable('table');

type Mentionable = Pick<Member, 'id' | 'name' | 'email'>;

/**
 * The ids of the members whom a comment names after an `@`: by name, by address, or by the part of it before the `@`.
 * The longest fit wins, so that "@Support lead" is not also "@Support". Code mentions nobody.
 */
export function mentionedIn(body: string, members: Mentionable[]): string[] {
  const handles = members.flatMap(({ id, name, email }) =>
    [name, email, email.slice(0, email.lastIndexOf('@'))].map((handle) => ({ id, text: folded(handle) })),
  );
  const prose = folded(proseOf(body));
  const mentioned = new Set<string>();

  for (const { index } of prose.matchAll(/(?<![\p{L}\p{N}_/@])@/gu)) {
    const fitting = handles.filter(
      ({ text }) => prose.startsWith(text, index + 1) && endsWord(prose, index + 1 + text.length),
    );
    const longest = Math.max(...fitting.map(({ text }) => text.length));
    for (const { id, text } of fitting) if (text.length === longest) mentioned.add(id);
  }
  return [...mentioned];
}

function proseOf(body: string): string {
  return markdown
    .parse(body, {})
    .flatMap((block) => block.children ?? [block])
    .map(({ type, content }) => (type === 'text' ? content : '\n'))
    .join('');
}

function folded(text: string): string {
  return text.normalize().toLowerCase();
}

/** A full stop ends a sentence, but "@ops.eu" is not "@ops". */
function endsWord(text: string, index: number): boolean {
  return !/^[.@_-]?[\p{L}\p{N}]/u.test(text.slice(index, index + 3));
}
