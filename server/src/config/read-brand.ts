import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { type BrandSettings, noBrandSettings } from '../brand/brand.ts';
import { brandFields, type BrandImage, brandImages } from '../brand/fields.ts';
import { type Image, prepareImage } from '../brand/images.ts';
import { InputError } from '../platform/input.ts';
import type { Place } from './place.ts';

export interface DeclaredBrand {
  path: string;
  details: BrandSettings;
  /** The uploads that `details` names. */
  images: Image[];
}

/** The file names its images by their paths, from its own folder. */
export async function readBrand(place: Place, value: unknown, folder: string): Promise<DeclaredBrand> {
  const given = place.parse(brandFields, place.table(value, Object.keys(brandFields.shape)));
  const details = { ...noBrandSettings, ...given };
  const images: Image[] = [];
  for (const field of Object.keys(brandImages) as BrandImage[]) {
    if (!details[field]) continue;
    const file = resolve(folder, details[field]);
    try {
      const image = await prepareImage(await readFile(file), brandImages[field]);
      images.push(image);
      details[field] = image.name;
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      place.at(field).complain(error instanceof InputError ? message : `Cannot read ${file} (${code}).`);
    }
  }
  return { path: place.path, details, images };
}
