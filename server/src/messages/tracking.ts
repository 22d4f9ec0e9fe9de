import type { Content, Passage } from './content.ts';
import { escapeHtml, unescapeHtml } from './passage.ts';

/** Each is an address without its end, which is the reader's token. */
export interface TrackingUrls {
  open: string;
  click(target: string): string;
}

/** A reader's own links are gaps, so they never match. */
const SHARED_LINK = /(?<=<a\s(?:[^<>]*\s)?href=")(https?:\/\/[^"]+)(?=")/i;
const BODY_END = /(?=<\/body>)/i;
const token = { gap: 'trackingToken' } as const;

/** The mail with a pixel, and with its links leading through Belfry. The plain-text part stays as it is. */
export function trackedContent(content: Content, urls: TrackingUrls): Content {
  if (!content.mail) return content;
  const html = content.mail.html.flatMap((piece) =>
    typeof piece === 'string' ? withLinks(piece, urls) : [piece],
  );
  return { ...content, mail: { ...content.mail, html: withPixel(html, urls) } };
}

function withLinks(html: string, urls: TrackingUrls): Passage {
  return html.split(SHARED_LINK).flatMap((piece, index): Passage => {
    const target = index % 2 === 1 && URL.parse(unescapeHtml(piece));
    return target ? [escapeHtml(urls.click(target.href)), token] : [piece];
  });
}

function withPixel(html: Passage, urls: TrackingUrls): Passage {
  const last = html.at(-1) ?? '';
  const [closing = '', ...end] = typeof last === 'string' ? last.split(BODY_END) : [last];
  const pixel = [`<img src="${escapeHtml(urls.open)}`, token, '" width="1" height="1" alt="">'];
  return [...html.slice(0, -1), closing, ...pixel, ...end];
}
