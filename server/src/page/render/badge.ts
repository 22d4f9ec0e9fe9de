import { colors } from '../../messages/color.ts';
import { languages } from '../../messages/languages/index.ts';
import type { FrontContent } from '../content/types.ts';
import { openFile, type RenderOptions, type SiteFile } from './file.ts';
import { xml, xmlDocument } from './html.ts';
import { headline, overall } from './overall.ts';
import { Reader } from './reader.ts';

const fills = {
  none: colors.green,
  maintenance: colors.blue,
  minor: colors.amber,
  major: colors.orange,
  critical: colors.red,
};

const PADDING = 7;

/** The status as a picture for a README. An old edition's is grey, and says as of when. */
export function badgeFiles(front: FrontContent, { asOf }: RenderOptions): SiteFile[] {
  const status = overall(front);
  return [...languages].map(([language, { widget }]) => {
    const reader = new Reader(front.site, '', language);
    const [text, fill] = asOf
      ? [
          `${headline(reader, status)} · ${widget.asOf} ${asOf.slice(0, 16).replace('T', ' ')} UTC`,
          colors.grey,
        ]
      : [headline(reader, status), fills[status.indicator]];
    return openFile(
      reader.fileOf('badge', language, 'svg'),
      'image/svg+xml',
      badge(reader.words.status, text, fill),
    );
  });
}

function badge(label: string, text: string, fill: string): string {
  const [left, right] = [widthOf(label) + 2 * PADDING, widthOf(text) + 2 * PADDING];
  return xmlDocument(xml`<svg xmlns="http://www.w3.org/2000/svg" width="${left + right}" height="20" role="img" aria-label="${label}: ${text}">
    <title>${label}: ${text}</title>
    <clipPath id="round"><rect width="${left + right}" height="20" rx="4"/></clipPath>
    <g clip-path="url(#round)"><rect width="${left}" height="20" fill="#3a404b"/><rect x="${left}" width="${right}" height="20" fill="${fill}"/></g>
    <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    <text x="${PADDING}" y="14" textLength="${widthOf(label)}">${label}</text>
    <text x="${left + PADDING}" y="14" textLength="${widthOf(text)}">${text}</text>
    </g></svg>`);
}

/** Near enough, since `textLength` fits the text to it. */
function widthOf(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return Math.round(6.8 * text.length - 2.9 * count(/[ fijlrtI]/g) + 3 * count(/[mwMW]/g));
}
