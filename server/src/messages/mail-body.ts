import type { Accent } from '../brand/accent.ts';
import { colors } from './color.ts';
import type { LinkedImage } from './images.ts';
import { escapeHtml } from './passage.ts';

/** Of the layout's card, inside its padding. */
const TEXT_WIDTH = 520;

// What `markdown.ts` makes of an image, and of any link. An author's own quotation marks are escaped.
const IMAGE_LINK = /<a href="([^"]*)" class="image"[^<>]*>([^<>]*)<\/a>/g;
const LINK_STYLE = `style="color:${colors.blue}"`;

/** Rendered Markdown with the project's uploads shown, and its links in the accent. Other images stay links. */
export function dressed(html: string, images: LinkedImage[], accent: Accent | null): string {
  const byUrl = new Map(images.map((image) => [escapeHtml(image.url), image]));
  const shown = html.replace(IMAGE_LINK, (link, url: string, label: string) => {
    const image = byUrl.get(url);
    if (!image) return link;
    const width = Math.min(image.width, TEXT_WIDTH);
    return `<img src="${url}" alt="${label === url ? '' : label}" width="${width}" style="max-width:100%;height:auto;border:0">`;
  });
  return accent ? shown.replaceAll(LINK_STYLE, `style="color:${accent.light.text}"`) : shown;
}
