import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isBuiltIn } from '../events/catalogue.ts';
import { packageRoot } from '../platform/paths.ts';
import type { Medium } from './content.ts';
import { TemplateError } from './liquid.ts';

/** The editable part of a message, as Liquid. The title gives plain text, and the body Markdown. */
export interface Template {
  title: string;
  body: string;
}

const folder = join(packageRoot, 'server', 'templates');

/**
 * Types and media that say the same share a file: for an SMS on `incident.opened`, the first of
 * `incident.opened/sms`, `incident.opened/short`, `incident/sms` and `incident/short` is taken.
 * A file's first line is the title.
 */
export function defaultTemplate(type: string, medium: Medium, language: string): Template {
  const names = medium === 'mail' ? [medium] : [medium, 'short'];
  const path = (isBuiltIn(type) ? [type, type.split('.')[0]!] : ['custom'])
    .flatMap((subject) =>
      names
        .flatMap((name) => [`${name}.${language}`, name])
        .map((name) => join(folder, subject, `${name}.liquid`)),
    )
    .find(existsSync);
  if (!path) throw new TemplateError(`There is no ${medium} template for ${type}.`);
  const [title = '', ...body] = readFileSync(path, 'utf8').split('\n');
  return { title, body: body.join('\n').trim() };
}

/** The frame and closing of every mail, which no edit to a template can remove. */
export function mailLayout(markup: 'text' | 'html'): string {
  return readFileSync(join(folder, 'layout', `${markup}.liquid`), 'utf8');
}
