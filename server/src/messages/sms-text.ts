import { cut } from '../platform/cut.ts';
import type { Content, Personal } from './content.ts';

const MAX_LENGTH = 300;
const GSM = /^[\n\r -_a-z£¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ¤¡ÄÖÑÜ§¿äöñüà\f{}~|€]*$/;
const GSM_DOUBLE = /[\f^{}[\]\\~|€]/;

/** One character outside the GSM alphabet makes a message cost twice as much, so typography is not worth it. */
const lookalikes: [RegExp, string][] = [
  [/[‘’`]/g, "'"],
  [/[“”„«»]/g, '"'],
  [/[–—•·]/g, '-'],
  [/…/g, '...'],
  [/[\t\u00a0\u202f]/g, ' '],
];

/**
 * At most 300 characters, ending with the link. The link is never cut, even if it alone is longer. A code needs none.
 * A page adds the link that acknowledges it.
 */
export function smsText(
  { title, text, url, acknowledge }: Content,
  { code, acknowledgeUrl }: Personal = {},
): string {
  const words = lookalikes.reduce(
    (rest, [fancy, plain]) => rest.replace(fancy, plain),
    [title, text].filter(Boolean).join('\n'),
  );
  if (code) return cut(`${code} ${words}`, MAX_LENGTH, { ending: '...' });
  const room = MAX_LENGTH - url.length - 1;
  const message = room < 3 ? url : `${cut(words, room, { ending: '...' })}\n${url}`;
  return acknowledge ? `${message}\n${acknowledge.label}: ${acknowledgeUrl ?? acknowledge.url}` : message;
}

/** How many parts a text is billed as. A character is never split across two. */
export function countSegments(text: string): number {
  const isGsm = GSM.test(text);
  const sizes = [...text].map((character) => (isGsm && GSM_DOUBLE.test(character) ? 2 : character.length));
  const [whole, part] = isGsm ? [160, 153] : [70, 67];
  if (sizes.reduce((sum, size) => sum + size, 0) <= whole) return 1;

  let [segments, filled] = [1, 0];
  for (const size of sizes) {
    if (filled + size > part) [segments, filled] = [segments + 1, 0];
    filled += size;
  }
  return segments;
}
