import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { prepareImage } from '../../src/brand/images.ts';
import { folder } from '../config/files.ts';
import { canvas } from './pictures.ts';

const saved = (program: string) => readFileSync(new URL(`svg/${program}.svg`, import.meta.url), 'utf8');
const svg = (inner: string, doctype = '') =>
  Buffer.from(`${doctype}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10">${inner}</svg>`);

async function middleOf(bytes: Uint8Array) {
  const { data, info } = await sharp(bytes).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const at = ((info.height >> 1) * info.width + (info.width >> 1)) * 4;
  return data.toString('hex', at, at + 4);
}

const styles = Array.from({ length: 60 }, (_, index) => `<!ENTITY s${index} "fill:none;stroke:#000000;">`);

test.each(
  Object.entries({
    Figma: Buffer.from(saved('figma')),
    Inkscape: Buffer.from(saved('inkscape')),
    'Inkscape, with a byte order mark and CRLF': Buffer.from(
      `\uFEFF${saved('inkscape').replaceAll('\n', '\r\n')}`,
    ),
    Illustrator: Buffer.from(saved('illustrator').replace('Layer_1', 'Größe'), 'latin1'),
    'Illustrator, with its styles as entities': Buffer.from(
      saved('illustrator').replace(']>', `${styles.join('\n')}]>`),
    ),
    'Illustrator, in UTF-16': Buffer.from(
      `\uFEFF${saved('illustrator').replace('iso-8859-1', 'utf-16')}`,
      'utf16le',
    ),
  }),
)('a logo as saved by %s becomes a sharp PNG', async (_program, file) => {
  const { name, bytes, width, height } = await prepareImage(file, 'logo');
  expect(name).toMatch(/^[0-9a-f]{32}\.png$/);
  expect([Math.round(width / height), height]).toEqual([3, 192]);
  expect(await middleOf(bytes)).toBe('0a6b4fff');
});

test("nothing of an SVG is kept but its picture, and it cannot show the server's files", async () => {
  const file = join(folder(), 'red.png');
  await canvas('red').toFile(file);
  const linked = `<image href="file://${file}" width="30" height="10"/><image href="${file}" width="30" height="10"/>`;
  const { bytes } = await prepareImage(
    svg(`<script>alert(1)</script><rect onload="alert(1)" width="30" height="10" fill="blue"/>${linked}`),
    'logo',
  );
  expect(Buffer.from(bytes).includes('alert')).toBe(false);
  expect(await middleOf(bytes)).toBe('0000ffff');
  await expect(prepareImage(svg(linked), 'logo')).rejects.toThrow('This SVG shows nothing');
});

test('a photo is turned upright and loses where it was taken', async () => {
  const photo = await canvas('green', 4000, 3000)
    .withMetadata({ orientation: 6 })
    .withExifMerge({
      IFD0: { Make: 'Pocket camera' },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '52/1 31/1 0/1' },
    })
    .jpeg()
    .toBuffer();
  expect(photo.includes('Pocket camera')).toBe(true);
  const { name, bytes, width, height } = await prepareImage(photo, 'text');
  expect([name.slice(-4), width, height]).toEqual(['.jpg', 2000, 2667]);
  expect(Object.keys(await sharp(bytes).metadata())).not.toContain('exif');
});

test('every image becomes a type that mail programs show, and an animation keeps moving', async () => {
  const endingOf = async (file: Buffer) => (await prepareImage(file, 'text')).name.slice(-3);
  expect(await endingOf(await canvas('red').webp().toBuffer())).toBe('jpg');
  expect(await endingOf(await canvas('red', 32, 32).ensureAlpha(0.5).avif({ effort: 0 }).toBuffer())).toBe(
    'png',
  );

  const frames = await Promise.all(['red', 'blue'].map((color) => canvas(color).png().toBuffer()));
  const film = await prepareImage(
    await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer(),
    'text',
  );
  expect([film.width, film.height, (await sharp(film.bytes).metadata()).pages]).toEqual([300, 100, 2]);
});

test('a favicon is made square, and a whole favicon.ico is taken as it is', async () => {
  const png = await canvas('red', 48, 32).png().toBuffer();
  expect(await prepareImage(png, 'favicon')).toMatchObject({ width: 192, height: 192 });

  const head = Buffer.from([0, 0, 1, 0, 1, 0, 48, 32, 0, 0, 1, 0, 32, 0, png.length, 0, 0, 0, 22, 0, 0, 0]);
  const icon = Buffer.concat([head, png]);
  expect((await prepareImage(icon, 'favicon')).name).toMatch(/\.ico$/);
  await expect(prepareImage(icon.subarray(0, 40), 'favicon')).rejects.toThrow('not an image');
  await expect(prepareImage(icon, 'logo')).rejects.toThrow('not an image');
});

test('what is no image, broken or huge is refused with the reason', async () => {
  const png = await canvas('red').png().toBuffer();
  const doubling = Array.from({ length: 40 }, (_, n) => `<!ENTITY e${n + 1} "&e${n};&e${n};">`).join('');
  const unreadable = [
    Buffer.alloc(0),
    Buffer.from('<html><script>alert(1)</script></html>'),
    png.subarray(0, png.length / 2),
    await canvas('red').tiff().toBuffer(),
    svg('<text>&e40;</text>', `<!DOCTYPE svg [<!ENTITY e0 "ha">${doubling}]>`),
  ];
  for (const file of unreadable) await expect(prepareImage(file, 'text')).rejects.toThrow('not an image');

  const vast = await canvas('red', 8, 8).jpeg().toBuffer();
  vast.writeUInt32BE(0x7530_7530, vast.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  await expect(prepareImage(vast, 'text')).rejects.toThrow('at most 110 megapixels');
});
