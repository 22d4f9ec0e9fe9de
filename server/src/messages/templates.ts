import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isBuiltIn, kindOf } from '../events/catalogue.ts';
import { packageRoot } from '../platform/paths.ts';
import type { Medium } from './content.ts';
import { translations } from './languages/index.ts';
import { TemplateError } from './liquid.ts';
import type { Markup } from './passage.ts';

/** The editable part of a message, as Liquid. The title gives plain text, and the body Markdown. */
export interface Template {
  title: string;
  body: string;
}

/** Sources by path, such as `incident/mail.liquid`. */
export type TemplateFiles = Map<string, string>;

/** What editors, file managers and Kubernetes leave in a folder, and notes. */
const CLUTTER = /^\.|~$|^(thumbs\.db|desktop\.ini|__macosx|readme(\.\w+)?)$/i;

/** A translated letter counts as a built-in file, so that an operator's English one does not take its place. */
const translatedLetters = Object.entries(translations).flatMap(([language, { letters }]) =>
  Object.entries(letters).map(([type, source]) => [`${type}/mail.${language}.liquid`, source] as const),
);
const builtIn: TemplateFiles = new Map([
  ...readFolder(join(packageRoot, 'server', 'templates')),
  ...translatedLetters,
]);
const overridden = new Map<string, TemplateFiles>();

/** The built-in files, with those of the operator's folder in their place. A folder is read once. */
export function templateFiles(folder: string | null = null): TemplateFiles {
  if (!folder) return builtIn;
  if (!overridden.has(folder)) overridden.set(folder, new Map([...builtIn, ...readFolder(folder)]));
  return overridden.get(folder)!;
}

export function readFolder(folder: string, prefix = ''): TemplateFiles {
  const names = readdirSync(folder).filter((name) => !CLUTTER.test(name));
  return new Map(
    names.flatMap((name): [string, string][] => {
      const path = join(folder, name);
      return statSync(path).isDirectory()
        ? [...readFolder(path, `${prefix}${name}/`)]
        : [[prefix + name, readText(path)]];
    }),
  );
}

function readText(path: string): string {
  const text = new TextDecoder().decode(readFileSync(path));
  if (/[\0\uFFFD]/.test(text)) throw new TemplateError(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return text.replace(/\r\n?/g, '\n');
}

/** Types, media and languages that say the same share a file. These are the files that may serve, the first first. */
export function filesFor(type: string, medium: Medium, language: string): string[] {
  const { routable, amends, family } = kindOf({ type });
  const folders = [isBuiltIn(type) ? type : `custom.${type}`, ...(routable || amends ? [family] : [])];
  const names = medium === 'mail' ? [medium] : [medium, 'short'];
  return folders.flatMap((folder) =>
    names.flatMap((name) => [`${folder}/${name}.${language}.liquid`, `${folder}/${name}.liquid`]),
  );
}

export function defaultTemplate(
  files: TemplateFiles,
  type: string,
  medium: Medium,
  language: string,
): Template {
  const path = filesFor(type, medium, language).find((candidate) => files.has(candidate));
  if (!path) throw new TemplateError(`There is no ${medium} template for ${type}.`);
  const { title, body } = splitFile(files.get(path)!);
  return { title: title.trim(), body: body.trim() };
}

/** A file's first line of text is the title. Both parts keep the file's line numbers. */
export function splitFile(source: string): Template {
  const [title] = /^\s*[^\n]*/.exec(source)!;
  return { title, body: title.replace(/[^\n]/g, '') + source.slice(title.length) };
}

/** The frame and closing of every mail, which no edit to a template can remove. */
export function layoutFile(markup: Markup): string {
  return `layout/${markup}.liquid`;
}
