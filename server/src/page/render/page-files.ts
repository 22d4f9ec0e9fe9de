import { languages } from '../../messages/languages/index.ts';
import type { Site } from '../content/types.ts';
import { SLASHLESS_FRONT } from '../parts.ts';
import type { RenderOptions, SiteFile } from './file.ts';
import { framed } from './frame.ts';
import type { Page } from './page.ts';
import { Reader } from './reader.ts';

/** A page such as `history/2027-03`, in each language and for each address at which its relative links differ. */
export function pageFiles<Content extends { site: Site }>(
  name: string,
  content: Content,
  write: (content: Content, reader: Reader, options: RenderOptions) => Page,
  options: RenderOptions,
): SiteFile[] {
  const { site } = content;
  function file(reader: Reader, path: string): SiteFile {
    const { markup, policy } = framed(name, write(content, reader, options), reader, options);
    return {
      path,
      type: 'text/html; charset=utf-8',
      body: markup,
      headers: { 'content-security-policy': policy },
    };
  }
  function inEachLanguage(fileName: string, root: string): SiteFile[] {
    const readers = [...languages.keys()].map((language) => new Reader(site, root, language));
    return readers.map((reader) => file(reader, reader.fileOf(fileName)));
  }

  const root = '../'.repeat(name.split('/').length - 1);
  const files = inEachLanguage(name, root);
  // A static host answers /history from the folder of that name.
  if (name !== 'index') return [...files, file(new Reader(site, `../${root}`), `${name}/index.html`)];
  const slashless = inEachLanguage(SLASHLESS_FRONT, `${site.slug}/`);
  return [...files, ...slashless.map((each): SiteFile => ({ ...each, hostedOnly: true }))];
}
