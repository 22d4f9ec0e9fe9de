import { uploadAt } from '../brand/upload-paths.ts';
import { languages } from '../messages/languages/index.ts';

/**
 * A project's site is made of parts. Each is read in one go (`content/read.ts`), and rendered to a few files
 * (`render/render.ts`). No part grows with the project's age.
 */
export type PartKey =
  | (typeof currentParts)[number]
  | `incident:${string}`
  | `alias:${string}`
  | `month:${string}`
  | `uptime:${string}`
  | `report:${string}`
  | `upload:${string}`;

/** The parts that every site has, and that any change may touch. */
export const currentParts = ['front', 'feeds', 'history', 'uptime'] as const;

/** The front page at `/status/SLUG`, where relative links start one folder higher. */
export const SLASHLESS_FRONT = 'front';

/** The `de` and `en` of `de-CH, en;q=0.8`. */
const PRIMARY_TAGS = /(?<=^|[, ])[a-z]+/g;

const ID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';

/** Pages by their names, which are their paths without language and `.html`. */
const pages: [name: RegExp, key: string][] = [
  [/^index$/, 'front'],
  [/^(history|uptime)$/, '$1'],
  [/^history\/(2\d{3}-(?:0[1-9]|1[0-2]))$/, 'month:$1'],
  [/^uptime\/(2\d{3})$/, 'uptime:$1'],
  [new RegExp(`^incidents/(${ID})$`), 'incident:$1'],
  [/^incidents\/([\w-]{1,64})$/, 'alias:$1'],
  [new RegExp(`^reports/(${ID})$`), 'report:$1'],
];

const otherFiles: [path: RegExp, key: string][] = [
  [/^(badge(\.[a-z]{2})?\.svg|manifest\.json|widget\.json)$/, 'front'],
  [/^api\/v2\/(summary|status|components|incidents\/unresolved)\.json$/, 'front'],
  [/^api\/v2\/scheduled-maintenances\/(upcoming|active)\.json$/, 'front'],
  [/^api\/v2\/(incidents|scheduled-maintenances)\.json$/, 'feeds'],
  [/^(feed\.atom|history\.atom|history\.rss|maintenance\.ics)$/, 'feeds'],
];

export interface Location {
  key: PartKey;
  /** The first of these that the part has is the answer. */
  paths: string[];
  /** The answer depends on `Accept-Language`. */
  varies: boolean;
}

/**
 * Finds what a URL asks for. `path` is what follows `/status/SLUG`, or the whole path on a project's own domain.
 * An address that ends in `.html` names its language, and any other page is given in the visitor's.
 */
export function locate(path: string, acceptLanguage = ''): Location | null {
  if (path === '') return negotiated('front', SLASHLESS_FRONT, acceptLanguage);
  const file = path === '/' ? 'index' : path.slice(1);

  const upload = uploadAt(file);
  const otherKey = upload ? (`upload:${upload}` as const) : keyOf(otherFiles, file);
  if (otherKey) return { key: otherKey, paths: [file], varies: false };

  const [, name = '', ending] = /^(.*?)(\/|\/index\.html|(?:\.[a-z]{2})?\.html)?$/s.exec(file) ?? [];
  const key = keyOf(pages, name);
  if (!key) return null;
  if (!ending) return negotiated(key, name, acceptLanguage);
  // The project's own language has no tag in its file's name, but a link may be older than that choice.
  const paths = ending.startsWith('/') ? [`${name}/index.html`] : [file, `${name}.html`];
  return { key, paths, varies: false };
}

function keyOf(table: [RegExp, string][], name: string): PartKey | undefined {
  const row = table.find(([pattern]) => pattern.test(name));
  return row && (name.replace(...row) as PartKey);
}

function negotiated(key: PartKey, name: string, acceptLanguage: string): Location {
  const wanted = acceptLanguage
    .toLowerCase()
    .match(PRIMARY_TAGS)
    ?.find((code) => languages.has(code));
  const own = `${name}.html`;
  return { key, paths: wanted ? [`${name}.${wanted}.html`, own] : [own], varies: true };
}
