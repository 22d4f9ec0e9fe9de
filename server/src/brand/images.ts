import { createHash } from 'node:crypto';
import type { Metadata, Sharp } from 'sharp';
import { InputError, inputError } from '../platform/input.ts';
import type { Ending } from './upload-paths.ts';

const MAX_IMAGE_MB = 10;
export const MAX_IMAGE_BYTES = MAX_IMAGE_MB * 1024 * 1024;
const MAX_MEGAPIXELS = 110;
const MAX_SECONDS = 20;

/** The most that is kept for each use, in pixels. It is enough for the sharpest screens. */
const boxes = {
  logo: { width: 960, height: 192 },
  favicon: { width: 192, height: 192 },
  text: { width: 2000, height: 8000 },
};

export type ImageUse = keyof typeof boxes;
export const imageUses = Object.keys(boxes) as ImageUse[];

const formats = ['png', 'jpeg', 'gif', 'webp', 'heif', 'svg'];
const NO_IMAGE = 'This is not an image that Belfry can read. Use PNG, JPEG, GIF, WebP, AVIF or SVG.';

/** An image that is fit to be published. */
export interface Image {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  width: number;
  height: number;
}

/**
 * Draws a file anew, so that only its pixels are published: no script of an SVG, and no place where a photo was taken.
 * The result is of a type that every mail program shows.
 */
export async function prepareImage(file: Buffer, use: ImageUse): Promise<Image> {
  if (file.length > MAX_IMAGE_BYTES) throw tooLarge();
  const icon = use === 'favicon' && asIcon(file);
  if (icon) return icon;
  try {
    return await redraw(inUtf8(file), use);
  } catch (error) {
    throw error instanceof InputError ? error : inputError('INVALID', null, NO_IMAGE);
  }
}

export function tooLarge(): InputError {
  return inputError('TOO_LONG', null, `Use an image of at most ${MAX_IMAGE_MB} MB.`);
}

/** Illustrator offers to save SVG in UTF-16, which the library does not recognise. */
function inUtf8(file: Buffer): Buffer {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[file.toString('hex', 0, 2)];
  return encoding ? Buffer.from(new TextDecoder(encoding).decode(file).replace(/^<\?xml[^>]*>/, '')) : file;
}

async function redraw(file: Buffer, use: ImageUse): Promise<Image> {
  // Most processes never see an upload, and are spared the library's memory.
  const { default: sharp } = await import('sharp');
  const found = await sharp(file, { limitInputPixels: false }).metadata();
  if (!formats.includes(found.format)) throw inputError('INVALID', null, NO_IMAGE);

  const ending = endingFor(found, use);
  const isVector = found.format === 'svg';
  const frames = ending === 'gif' ? (found.pages ?? 1) : 1;
  if (!isVector && found.width * found.height * frames > MAX_MEGAPIXELS * 1e6)
    throw inputError('TOO_LONG', null, `Use an image of at most ${MAX_MEGAPIXELS} megapixels.`);

  const drawing = sharp(file, {
    autoOrient: true,
    animated: frames > 1,
    limitInputPixels: false,
    failOn: 'error',
  })
    .timeout({ seconds: MAX_SECONDS })
    .resize({
      ...boxes[use],
      fit: use === 'favicon' ? 'contain' : 'inside',
      background: 'transparent',
      withoutEnlargement: !isVector && use !== 'favicon',
    });
  const { data, info } = await encoded(drawing, ending).toBuffer({ resolveWithObject: true });
  if (data.length > MAX_IMAGE_BYTES) throw tooLarge();
  if (isVector && (await sharp(data).stats()).channels[3]?.max === 0)
    throw inputError(
      'INVALID',
      null,
      'This SVG shows nothing. If it links to other files, embed them in it.',
    );
  return named(data, ending, { width: info.width, height: info.pageHeight ?? info.height });
}

function endingFor({ format, hasAlpha, pages = 1 }: Metadata, use: ImageUse): Ending {
  if (use !== 'text' || format === 'png' || format === 'svg') return 'png';
  if (format === 'gif' || (format === 'webp' && pages > 1)) return 'gif';
  return hasAlpha ? 'png' : 'jpg';
}

function encoded(drawing: Sharp, ending: Ending): Sharp {
  if (ending === 'jpg') return drawing.jpeg({ quality: 88 });
  return ending === 'gif' ? drawing.gif({ effort: 1 }) : drawing.png();
}

/** A favicon.ico is a list of bitmaps, which can hold neither script nor place. It is kept as it is. */
function asIcon(file: Buffer): Image | null {
  const [HEADER, ENTRY] = [6, 16];
  if (file.length < HEADER || file.readUInt32BE(0) !== 0x100) return null;
  const entries = Array.from({ length: file.readUInt16LE(4) }, (_, index) => HEADER + index * ENTRY);
  const isWhole = (at: number): boolean =>
    at + ENTRY <= file.length && file.readUInt32LE(at + 8) + file.readUInt32LE(at + 12) <= file.length;
  if (entries.length === 0 || !entries.every(isWhole)) return null;
  return named(file, 'ico', { width: file[HEADER] || 256, height: file[HEADER + 1] || 256 });
}

function named(bytes: Buffer, ending: Ending, size: Pick<Image, 'width' | 'height'>): Image {
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 32);
  return { name: `${hash}.${ending}`, bytes: new Uint8Array(bytes), ...size };
}
