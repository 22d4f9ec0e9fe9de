import { Liquid } from 'liquidjs';
import { cut } from '../../platform/cut.ts';
import type { Message } from '../channel.ts';
import { aroundUrls, escapeEntities, escapeMarkdown } from '../markup.ts';

const escapes = {
  'application/json': (value) => JSON.stringify(value).slice(1, -1),
  'application/x-www-form-urlencoded': (value) => new URLSearchParams({ '': value }).toString().slice(1),
  'application/xml': (value) => escapeEntities(value).replaceAll('"', '&quot;').replaceAll("'", '&apos;'),
  'text/plain': (value) => value,
} satisfies Record<string, (value: string) => string>;

export type ContentType = keyof typeof escapes;
export const contentTypes = Object.keys(escapes) as [ContentType, ...ContentType[]];

/** The others read files, or write values past the escaping. */
const TAGS = ['if', 'unless', 'case', 'for', 'break', 'continue', 'assign', 'comment', 'raw', '#'];
const VARIABLES = 'id type timestamp data title text url color facts sections linkLabel acknowledge'.split(
  ' ',
);

export class BodyError extends Error {}

/** Why a template cannot be saved, or null. */
export function templateProblem(source: string): string | null {
  try {
    const unknown = engine('text/plain')
      .globalVariablesSync(source)
      .find((name) => !VARIABLES.includes(name));
    return unknown ? `There is no variable "${unknown}". Use one of ${VARIABLES.join(', ')}.` : null;
  } catch (error) {
    return (error as Error).message;
  }
}

/** The returned function throws a `BodyError` for a message that the template cannot handle. */
export function bodyRenderer(source: string, contentType: ContentType): (message: Message) => string {
  const asWritten = renderer(source, engine(contentType));
  if (contentType !== 'application/json') return asWritten;

  // A value that only some events have leaves a hole where it stands outside quotes.
  const withNulls = renderer(source, engine(contentType, 'null'));
  return (message) => {
    const body = asWritten(message);
    if (isJson(body)) return body;
    const mended = withNulls(message);
    if (isJson(mended)) return mended;
    throw new BodyError('The body is not valid JSON.');
  };
}

function renderer(source: string, liquid: Liquid): (message: Message) => string {
  const template = liquid.parse(source);
  return ({ id, event, content }) => {
    try {
      return liquid.renderSync(template, { id, ...event, ...content }) as string;
    } catch (error) {
      throw new BodyError(`The body template failed: ${(error as Error).message}`);
    }
  };
}

function isJson(body: string): boolean {
  try {
    JSON.parse(body);
    return true;
  } catch {
    return false;
  }
}

function engine(contentType: ContentType, missingValue = ''): Liquid {
  const escape = (value: unknown): string => escapes[contentType](asText(value ?? missingValue));
  const liquid = new Liquid({
    outputEscape: escape,
    strictFilters: true,
    ownPropertyOnly: true,
    timezoneOffset: 0,
    renderLimit: 1000,
    memoryLimit: 10_000_000,
  });
  for (const tag of Object.keys(liquid.tags)) if (!TAGS.includes(tag)) delete liquid.tags[tag];
  liquid.registerFilter('json', {
    raw: contentType === 'application/json',
    handler: (value: unknown) => JSON.stringify(value ?? null),
  });
  liquid.registerFilter('chat_text', (value: unknown, limit: number = Infinity) =>
    cut(asText(value), limit, { escape: withoutMentions }),
  );
  liquid.registerFilter('chat_markdown', (value: unknown, limit: number = Infinity) =>
    cut(asText(value), limit, {
      // Mattermost reads <!channel> before it reads Markdown's backslashes.
      escape: (text) => withoutMentions(aroundUrls(text, escapeMarkdown).replaceAll('\\<', '&lt;')),
    }),
  );
  return liquid;
}

function asText(value: unknown): string {
  if (value === null || value === undefined) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** A zero-width space parts the @ from the name. */
function withoutMentions(text: string): string {
  return text.replaceAll('@', '@\u200b');
}
